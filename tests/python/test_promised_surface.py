"""A program written against a release keeps working: the public surface only grows.

With PARLOUR_RECORD=1, what is new is added to the records. Nothing is ever taken out.
Rust's promise is kept by tests/rust/released_programs.rs.
"""

import enum
import hashlib
import importlib
import inspect
import os
import re
import sys
import zipfile

import click

import parlour
from parlour._cli import main
from support import LINUX, PROMISES, ROOT, need, need_rl_extra, run, skip_unless

sys.path.insert(0, str(ROOT / "ffi-c" / "tools"))
from c_header import HEADER, Header

RECEIVERS = ("self", "cls")
PROTOCOLS = [f"__{it}__" for it in ("add", "bool", "eq", "getitem", "hash", "iter", "len")]
SIGNATURES = ("__text_signature__", "__signature__")
# No program can rest on the place of Python's `**`.
NO_PROMISE = re.compile(r"\d+: (?=\*\*)")
BASES = (parlour.ParlourError, ValueError, str)


def assert_as_recorded(name, lines):
    record, found = PROMISES / name, set(lines)
    recorded = set(record.read_text("utf-8").splitlines())
    essences = {NO_PROMISE.sub("", line) for line in found}
    # A parameter may gain a default.
    essences |= {re.sub(r"=.*\)$", ")", line) for line in found}
    broken = [line for line in sorted(recorded) if NO_PROMISE.sub("", line) not in essences]
    assert not broken, "this would break programs written against a release"
    if os.environ.get("PARLOUR_RECORD"):
        record.write_text("".join(f"{line}\n" for line in sorted(recorded | found)))
    else:
        new = sorted(found - recorded)
        assert not new, "if this is meant to be public, run with PARLOUR_RECORD=1"


def c_abi(compile_c, folder):
    """Each function's types, each struct's size and offsets, and each enum's values."""
    header, source = Header(), re.sub(r"//.*|PARLOUR_CHECKED ", "", HEADER.read_text("utf-8"))
    lines = [
        f"{' '.join(returns.split())} {name}({', '.join(map(without_name, parameters.split(',')))})"
        for returns, name, parameters in re.findall(
            r"^(.*?) ?(parlour_\w+)\(([^)]*)\)", source, re.M
        )
    ]
    lines += [f"{key} = {value}" for enum in header.enums.values() for key, value in enum.items()]
    lines += re.findall(r"^#define (PARLOUR_(?!VERSION)\w+ .+)", source, re.M)
    lines += re.findall(r"^#define (PARLOUR_VERSION\w*)", source, re.M)
    sizes = [f"sizeof({name})" for name in [*header.structs, *header.list_elements]]
    sizes += [
        f"offsetof({name}, {it.name})" for name, fields in header.structs.items() for it in fields
    ]
    prints = "".join(f'printf("{size} = %zu\\n", {size});\n' for size in sizes)
    program = folder / "sizes.c"
    program.write_text(f"#include <parlour.h>\n#include <stdio.h>\nint main(void) {{ {prints} }}")
    return {*lines, *run(compile_c(program)).splitlines()}


def without_name(parameter):
    return re.sub(r"(?<=[ *])\w+$", "", parameter.strip()).strip()


def test_the_c_abi(compile_c, prefix, tmp_path):
    assert_as_recorded("c.txt", c_abi(compile_c, tmp_path))
    skip_unless(LINUX, "the exported symbols are read with GNU nm")
    exported = run(need("nm", "binutils"), "-D", "--defined-only", prefix / "lib" / "libparlour.so")
    assert {line.split()[-1] for line in exported.splitlines()} == set(Header().symbols)


def python_names(path, value):
    """A line for each public name, and for each parameter with its place and default."""
    yield path

    if inspect.ismodule(value):
        members = value.__all__
    elif inspect.isclass(value):
        members = [name for name in vars(value) if not name.startswith("_")]
        yield from (f"{path}.{name}" for name in PROTOCOLS if vars(value).get(name))
        yield from (f"{path} is a {base.__name__}" for base in BASES if issubclass(value, base))
        yield from (f"{path}[{key!r}]" for key in typed_keys(value))
    else:
        members = []
    for name in members:
        yield from python_names(f"{path}.{name}", inspect.getattr_static(value, name))
    yield from (f"{path}({parameter})" for parameter in parameters(value))


def typed_keys(kind):
    return kind.__annotations__ if issubclass(kind, dict) else []


def parameters(value):
    # From Python 3.12, an enum has a signature that is not ours.
    if isinstance(value, enum.Enum | enum.EnumMeta):
        return
    value = getattr(value, "__func__", value)
    if not (inspect.isfunction(value) or any(getattr(value, it, None) for it in SIGNATURES)):
        return
    listed = [it for it in inspect.signature(value).parameters.values() if it.name not in RECEIVERS]
    for place, parameter in enumerate(listed):
        text = str(parameter.replace(annotation=parameter.empty))
        yield text if parameter.kind is parameter.KEYWORD_ONLY else f"{place}: {text}"


def test_the_python_api():
    assert_as_recorded("python.txt", python_names("parlour", parlour))


def test_the_learning_environments():
    need_rl_extra()
    envs = importlib.import_module("parlour.envs")
    lines = list(python_names("parlour.envs", envs))
    # Each class inherits most of its members from private ones.
    for kind in filter(inspect.isclass, map(vars(envs).get, envs.__all__)):
        for base in (it for it in kind.__mro__ if it.__module__.startswith("parlour")):
            lines += python_names(f"parlour.envs.{kind.__name__}", base)
    # A trained agent depends on what each number stands for.
    rules = map(parlour.settlers.Rules, ["classic", "wonders"])
    made = [envs.SettlersEnv(players, it) for it in rules for players in (4, 6)]
    for number, env in enumerate([*made, envs.RummikubEnv(), envs.BlackjackEnv(composition=True)]):
        shapes = [(part["name"], part["shape"]) for part in env._parts]
        meanings = hashlib.sha256(repr((env.action_names, shapes)).encode()).hexdigest()
        lines.append(f"the actions and observations of environment {number}: {meanings[:16]}")
    assert_as_recorded("envs.txt", lines)


def test_the_java_api(java):
    entries = zipfile.ZipFile(java[-1]).namelist()
    classes = [
        name.removesuffix(".class") for name in entries if re.match(r"parlour/.*class$", name)
    ]
    listing = run("javap", "-public", "-constants", "-cp", java[-1], *classes)
    found = []
    for head, body in re.findall(
        r"^(public .*?) \{\n(.*?)^\}", listing.replace("parlour.", ""), re.M | re.S
    ):
        listed = re.sub(r"java\.(lang|util)\.|public |final ", "", f"{head}\n{body}")
        title, *members = listed.splitlines()
        name = re.search(r"(?:class|interface) (\S+)", title)[1]
        found += [
            title,
            title.split(" implements ")[0],
            *(f"{name}: {member.strip(' ;')}" for member in members),
        ]
    assert_as_recorded("java.txt", found)


def flags(path, command):
    yield path
    for option in command.params:
        if isinstance(option, click.Option):
            yield from (f"{path} {flag}" for flag in option.opts + option.secondary_opts)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from flags(f"{path} {name}", subcommand)


def reasons():
    """The core's, and those of the C boundary, the image sources and the web table."""
    source = "".join(
        (ROOT / "core/src" / it).read_text("utf-8") for it in ("error.rs", "warning.rs")
    )
    enums = "".join(re.findall(r"enum (?:Reason|Concern) \{.*?\}", source, re.S))
    variants = re.findall(r"^    (\w+),", enums, re.M)
    yield from (re.sub(r"\B([A-Z])", r"_\1", variant).lower() for variant in variants)
    yield from re.findall(
        r'Status::\w+, "(\w+)"', (ROOT / "ffi-c/src/boundary.rs").read_text("utf-8")
    )
    for path in ROOT.glob("py/python/**/*.py"):
        yield from re.findall(
            r'(?:Refusal|InvalidValue)Error\(.*, "(\w+)"\)', path.read_text("utf-8")
        )


def test_the_commands_routes_and_reasons():
    from parlour._web.app import create_app

    routes = [f"route {route.path or '/'}" for route in create_app(None, None, {}).routes]
    listed = [*flags("parlour", main), *routes, *(f"reason {reason}" for reason in reasons())]
    assert_as_recorded("words.txt", listed)
    manual = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("errors.md", "web.md"))
    assert [reason for reason in reasons() if f"`{reason}`" not in manual] == []
