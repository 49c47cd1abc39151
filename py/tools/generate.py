"""Writes the stubs, Java's withers and the manual's tables from the description of each option.

Cog calls these functions from the files that hold the results. `make format` runs it.
"""

import json
import subprocess
import sys
import textwrap

from parlour import Option, describe_options

_PYTHON_TYPES = {
    "flag": "bool",
    "whole": "int",
    "cents": "int",
    "number": "float",
    "ratio": "float",
}
_JAVA_TYPES = {
    "flag": "boolean",
    "whole": "int",
    "cents": "long",
    "number": "double",
    "ratio": "double",
}
# A C struct's later fields are zero by default, so a flag that is on by default is turned around.
_NEGATED_IN_C = {"insurance", "player_trades"}
# It may be left unset, but reading it gives the number that then holds.
_TARGET = "vp_to_win"


def _limits(option: Option, vast: str) -> str:
    if not option["range"]:
        return ""
    low, high = (vast if limit == 10**15 else f"{limit:,.15g}" for limit in option["range"])
    return f"{low} to {high}" + (" cents" if option["kind"] == "cents" else "")


def table(topic: str) -> None:
    print("\n| Option | Default | Values | Meaning |\n|---|---|---|---|")
    for option in describe_options(topic):
        words = ", ".join(f'`"{choice}"`' for choice in option["choices"])
        is_plain = option["default"] is not None and option["kind"] != "other"
        default = f"`{_python_value(option)}`" if is_plain else ""
        values = words or _limits(option, "10¹⁵")
        print(f"| `{option['name']}` | {default} | {values} | {option['help']} |")
    print()


def _python_value(option: Option) -> str:
    return repr(option["default"]).replace("'", '"')


def _python_type(option: Option) -> str:
    name = _PYTHON_TYPES.get(option["kind"], f"Literal{json.dumps(option['choices'])}")
    return f"{name} | None" if option["default"] is None else name


def stub(topic: str, *, keyword_only: bool) -> None:
    options = describe_options(topic)
    lines = ["def __new__(cls," + " *," * keyword_only]
    for option in options:
        taken = "SupportsFloat | str" if option["kind"] == "ratio" else _python_type(option)
        lines.append(f"{option['name']}: {taken} = {_python_value(option)},")
    lines.append(") -> Self: ...")
    for option in options:
        given = "int" if option["name"] == _TARGET else _python_type(option)
        lines += ["@property", f"def {option['name']}(self) -> {given}: ..."]
    # Ruff checks the stubs too, so it lays the lines out, as members of a class.
    source = "\n    ".join(["class Rules:", *lines])
    ruff = [sys.executable, "-m", "ruff", "format", "--stdin-filename", "rules.pyi"]
    laid_out = subprocess.check_output(ruff, input=source, text=True)
    print(textwrap.dedent(laid_out.partition("\n")[2]), end="")


def _javadoc(summary: str, *tags: str) -> str:
    lines = [*textwrap.wrap(summary, 93), ""]
    for tag in tags:
        lines += textwrap.wrap(tag, 93, subsequent_indent="    ")
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */"])


def java(topic: str) -> None:
    """A choice needs an enum in the class, and an entry in `Codes`, that are named after it."""
    rules = topic.title().replace("_", "")
    for option in describe_options(topic):
        title = option["name"].title().replace("_", "")
        name, kind = title[0].lower() + title[1:], _JAVA_TYPES.get(option["kind"], title)
        field, read, written = title, f"fields.{name}()", name
        values = _limits(option, "10<sup>15</sup>") or "the value"
        if option["choices"]:
            codes = f"Codes.{option['name'].upper()}"
            read, written, values = f"{codes}.value({read})", f"{codes}.code({name})", "the choice"
        elif option["kind"] == "flag":
            values = "true or false"
        if option["name"] in _NEGATED_IN_C:
            field, read, written = f"No{title}", f"!fields.no{title}()", f"!{name}"
        returned = values = values + (", or -1 for none" if option["default"] is None else "")
        if option["name"] == _TARGET:
            read, returned = "Native.settlersRulesGetTarget(fields)", "the points"

        print(_javadoc(option["help"], f"@return {returned}"))
        print(f"public {kind} {name}() {{\n    return {read};\n}}\n")
        tags = [
            f"@param {name} {values}",
            "@return a copy of these rules with that change",
            "@throws InvalidValueException if the rules would then be invalid",
        ]
        print(_javadoc(f"Changes {{@link #{name}}}.", *tags))
        print(f"public {rules} with{title}({kind} {name}) {{")
        print(f"    return checked(fields.with{field}({written}));\n}}\n")
