"""Every option that the core describes reaches each language, flag and page."""

import inspect
import json
import re
import sys
import warnings

import numpy
import pytest

from parlour import (
    InvalidValueError,
    ParlourWarning,
    blackjack,
    describe_options,
    rummikub,
    settlers,
)
from parlour._cli import main
from parlour.cards import CardImageFactory
from support import ROOT, cli, cli_error, cli_warnings, refused, run

sys.path.insert(0, str(ROOT / "ffi-c" / "tools"))
from c_header import Header

RULES = {
    "blackjack_rules": blackjack.Rules,
    "rummikub_rules": rummikub.Rules,
    "settlers_rules": settlers.Rules,
}
CALLS = RULES | {"solver": rummikub.solve, "simulation": blackjack.simulate}
CALLS |= {"indices": blackjack.find_indices, "sheet": CardImageFactory}
COMMANDS = {
    "blackjack_rules": "blackjack play",
    "rummikub_rules": "rummikub check",
    "settlers_rules": "settlers match",
    "solver": "rummikub solve",
    "simulation": "blackjack simulate",
    "indices": "blackjack indices",
    "sheet": "cards deck",
}
JAVA = {"solver": "RummikubSolver", "simulation": "Simulator", "sheet": "SheetOptions"}
JAVA["indices"] = "IndexFinder"
# Where an idiom gives an option another form.
FLAG_NAMES = {"opened": "opening", "rules": "copies"}
JAVA_METHODS = {("simulation", "rounds"): "run"}
C_FIELDS = {"insurance": "no_insurance", "player_trades": "no_player_trades"}


def names(topic):
    return [option["name"] for option in describe_options(topic)]


def title(name):
    return name.title().replace("_", "")


def unusual(option):
    """A valid value that is not the default."""
    usual = option["default"]
    if option["kind"] == "flag":
        return not usual
    if option["choices"]:
        return option["choices"][-1]
    by_kind = {"ratio": 2, "number": 0.5, "cents": 700}.get(option["kind"])
    return by_kind or (usual - 1 if usual else option["range"][1])


@pytest.mark.parametrize("topic", CALLS)
def test_python_takes_each_option_and_the_manual_explains_it(topic):
    parameters = inspect.signature(CALLS[topic]).parameters
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    for option in describe_options(topic):
        default = parameters[option["name"]].default
        assert option["kind"] == "other" or default == option["default"]
        assert option["help"] in manual


@pytest.mark.parametrize("topic", CALLS)
def test_the_command_has_a_flag_for_each_option(topic):
    group, command = COMMANDS[topic].split()
    flags = {flag.name for flag in main.commands[group].commands[command].params}
    assert {FLAG_NAMES.get(name, name) for name in names(topic)} <= flags


@pytest.mark.parametrize("topic", CALLS)
def test_java_has_a_wither_for_each_option(topic, jar):
    listing = run("javap", "-cp", jar, f"parlour.{JAVA.get(topic, title(topic))}")
    wanted = {JAVA_METHODS.get((topic, name), f"with{title(name)}") for name in names(topic)}
    assert wanted <= set(re.findall(r"(\w+)\(", listing))


def test_c_takes_each_of_the_solvers_options(compile_c, tmp_path):
    (tmp_path / "solve.c").write_text("""
        #include <parlour.h>
        #include <stdio.h>
        int main(int count, char **arguments) {
            ParlourMove *move = NULL;
            const char *json = arguments[count - 1];
            bool failed = parlour_rummikub_solve_with_options("r4", "r1-3", json, NULL, &move);
            puts(failed ? parlour_last_error_reason() : "solved");
            parlour_move_free(move);
        }""")
    program = compile_c(tmp_path / "solve.c")
    defaults = {option["name"]: option["default"] for option in describe_options("solver")}
    assert run(program, json.dumps(defaults)) == "solved\n"
    assert run(program, json.dumps(defaults | {"unknown": 1})) == "bad_json\n"


@pytest.mark.parametrize("topic", RULES)
def test_each_rule_survives_the_c_struct_and_a_save(topic, compile_c, tmp_path):
    fields = [field.name for field in Header().structs[f"Parlour{title(topic)}"]]
    assert fields == [C_FIELDS.get(name, name) for name in names(topic)]
    (tmp_path / "echo.c").write_text(f"""
        #include <parlour.h>
        #include <stdio.h>
        int main(int count, char **arguments) {{
            Parlour{title(topic)} rules;
            char *json;
            return count != 2 || parlour_{topic}_from_json(arguments[1], &rules)
                || parlour_{topic}_to_json(&rules, &json) || puts(json) < 0;
        }}
    """)
    echo = compile_c(tmp_path / "echo.c")
    for option in describe_options(topic):
        rules = RULES[topic](**{option["name"]: unusual(option)})
        loaded = RULES[topic].from_json(run(echo, rules.to_json()))
        assert getattr(loaded, option["name"]) == unusual(option)


@pytest.mark.parametrize(
    ("topic", "call"),
    [
        *RULES.items(),
        *((topic, rules().replace) for topic, rules in RULES.items()),
        ("solver", lambda **options: rummikub.solve("r1", **options)),
        ("solver", lambda **options: rummikub.solve_many([], **options)),
        ("simulation", blackjack.simulate),
        ("indices", blackjack.find_indices),
        ("sheet", CardImageFactory),
    ],
)
def test_an_unknown_option_is_answered_with_the_valid_names(topic, call):
    with pytest.raises(TypeError) as caught:
        call(colour=1)
    assert (
        str(caught.value) == f'there is no option "colour"; choose from {", ".join(names(topic))}'
    )


def test_a_rules_file_is_answered_in_the_same_way():
    line = cli_error("blackjack", "edge", "--rules", "-", input='{"deck": 2}')
    assert line.endswith(f"choose from {', '.join(names('blackjack_rules'))}")


@pytest.mark.parametrize(
    ("rules", "flag", "number"),
    [
        (blackjack.Rules, "resplit_aces", "decks"),
        (rummikub.Rules, "opening_may_use_table", "copies"),
    ],
)
def test_the_constructor_and_replace_take_the_same_values(rules, flag, number):
    for make in (rules, rules().replace):
        assert make(**{flag: numpy.True_}) == rules(**{flag: True}) != rules()
        for three in (3.0, numpy.int8(3), numpy.float32(3)):
            assert getattr(make(**{number: three}), number) == 3
        for name, wrong in [(number, numpy.True_), (number, True), (number, 2.5), (flag, 1)]:
            with pytest.raises(TypeError, match=name):
                make(**{name: wrong})


def test_rummikub_rules_may_be_given_in_order():
    assert rummikub.Rules(3, 4) == rummikub.Rules(copies=3, jokers=4)
    with pytest.raises(TypeError, match="copies is given twice"):
        rummikub.Rules(3, copies=3)
    with pytest.raises(TypeError, match="only"):
        rummikub.Rules(*[1] * 99)
    refused(InvalidValueError, "unknown_choice", describe_options, "chess")


def test_a_warning_has_a_reason_and_points_at_the_caller():
    with pytest.warns(ParlourWarning, match="ignores the table") as caught:
        blackjack.simulate(blackjack.Rules(max_bet=500), rounds=10)
    assert [(it.message.reason, it.filename) for it in caught] == [("limits_ignored", __file__)]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        blackjack.simulate(rounds=10)
        with pytest.raises(ParlourWarning):
            blackjack.simulate(blackjack.Rules(min_bet=500), rounds=10)


def test_the_command_warns_in_one_line_on_stderr():
    arguments = ["blackjack", "simulate", "-n", "10", "--max-bet", "5", "--json"]
    assert cli(*arguments).startswith("{")
    (line,) = cli_warnings(*arguments)
    assert line.startswith("a simulation bets in units")
