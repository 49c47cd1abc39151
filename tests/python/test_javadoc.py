"""Runs the examples in the Javadoc, all in one JVM, and checks what they say they print."""

import re

import pytest

from support import ROOT, run

SOURCES = ROOT / "ffi-c" / "java" / "src" / "main" / "java" / "parlour"
MAIN_CLASSES = [
    "Analysis",
    "BlackjackRules",
    "BlackjackTable",
    "CardDeck",
    "CardImageFactory",
    "Chart",
    "Hand",
    "Picture",
    "PlayingCard",
    "RummikubGame",
    "RummikubRules",
    "RummikubSolver",
    "SettlersGame",
    "Simulator",
    "SpecialItem",
    "Tile",
]
IMPORTS = "import parlour.*; import java.util.*; import java.nio.file.*;"
MARKER = "=== example "


def examples_in(source):
    """The code of each example, without the stars of the comment around it."""
    blocks = re.findall(r"<pre>\s*\{@code\s(.*?)\}\s*</pre>", source, re.S)
    return [re.sub(r"^ *\* ?", "", block, flags=re.M) for block in blocks]


def shown_by(code):
    """The lines that the comments after `println` calls promise."""
    return re.findall(r"System\.out\.println\(.*\); *// (.+)", code)


def program(examples):
    """Gives each example a method of its own, and prints a marker before calling it."""
    calls, methods = [], []
    for number, (name, code) in enumerate(examples.items()):
        calls.append(f'System.out.println("{MARKER}{name}"); example{number}();')
        methods.append(f"static void example{number}() throws Exception {{\n{code}\n}}")
    main = ["public static void main(String[] args) throws Exception {", *calls, "}"]
    return "\n".join([IMPORTS, "class Main {", *main, *methods, "}"])


EXAMPLES = {
    f"{path.stem}-{number}": code
    for path in sorted(SOURCES.glob("*.java"))
    for number, code in enumerate(examples_in(path.read_text(encoding="utf-8")), 1)
}


@pytest.fixture(scope="module")
def printed(java, tmp_path_factory):
    """The lines that each example printed, by its name."""
    folder = tmp_path_factory.mktemp("javadoc")
    (folder / "Main.java").write_text(program(EXAMPLES), encoding="utf-8")
    output = run(*java, "Main.java", cwd=folder, encoding="utf-8")
    parts = [part.splitlines() for part in output.split(MARKER)[1:]]
    return {name: lines for name, *lines in parts}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_prints_what_it_shows(name, printed):
    remaining = iter(printed[name])
    for line in shown_by(EXAMPLES[name]):
        # Searching an iterator uses it up, so the lines must also come in order.
        assert line in remaining, printed[name]


@pytest.mark.parametrize("name", MAIN_CLASSES)
def test_a_main_class_has_an_example_that_shows_its_output(name):
    source = (SOURCES / f"{name}.java").read_text(encoding="utf-8")
    class_comment = re.split(r"^public ", source, maxsplit=1, flags=re.M)[0]
    assert any(shown_by(code) for code in examples_in(class_comment))
