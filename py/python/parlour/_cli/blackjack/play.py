"""`parlour blackjack play`."""

import contextlib
from pathlib import Path

import click
from rich.text import Text

from parlour import ParlourError
from parlour._cli import files
from parlour._cli.blackjack import screen
from parlour._cli.blackjack.options import rule_options
from parlour._cli.blackjack.screen import money
from parlour._cli.flags import cents
from parlour._cli.output import console
from parlour._files import write_atomically
from parlour.blackjack import Event, Rules, Table

_KEYS = {
    "hit": "h",
    "stand": "s",
    "double": "d",
    "split": "p",
    "surrender": "r",
    "insure": "y",
    "decline": "n",
}
_SYNONYMS = {"yes": "y", "no": "n", "i": "y", "quit": "q", "exit": "q"}


@click.command()
@click.option(
    "--chips",
    type=cents,
    default="1000",
    metavar="AMOUNT",
    help="Play money to start with.  [default: 1000]",
)
@click.option("--seed", type=int, help="Deal the same cards every time.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Save here after every move. If the file exists, resume that game, with its rules.",
)
@rule_options
def play(chips: int, seed: int | None, save: Path | None, rules: Rules) -> None:
    """Play against the dealer. q, Ctrl-C or the end of input leaves.

    \b
    Examples:
      parlour blackjack play
      parlour blackjack play --preset vegas-strip --save game.json
    """
    if save is not None and save.exists():
        table = _load(save)
        console().print(f"Resuming {save}.")
    else:
        table = Table(rules, seed)
    if not table.view()["seats"]:
        table.sit("Player", chips)

    game = _Game(table, save)
    console().print(f"Blackjack: {table.rules}", style="bold")
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        game.run()
    game.keep()
    console().print(f"\n{game.farewell()}")


def _load(path: Path) -> Table:
    try:
        table = Table.from_json(files.read_text(str(path)))
    except ParlourError as error:
        raise click.ClickException(f"{path}: {error}") from None
    if len(table.view()["seats"]) > 1:
        raise click.ClickException(f"{path} is a table of several players; this game has one")
    return table


def _ask(prompt: Text) -> str:
    console().print(prompt, end="")
    answer = input().strip().lower()
    if _SYNONYMS.get(answer, answer) == "q":
        raise EOFError
    return _SYNONYMS.get(answer, answer)


class _Game:
    def __init__(self, table: Table, save: Path | None) -> None:
        self.table, self.save = table, save
        self.seat = table.view()["seats"][0]["seat"]
        self.last_bet = 10_00

    def run(self) -> None:
        if self.table.current_player is not None:
            self.show([])
        while self.table.current_player is not None or self.funds() >= self.table.rules.min_bet:
            self.keep()
            try:
                events = self.bet() if self.table.current_player is None else self.decide()
            except ValueError as mistake:
                console().print(f"Sorry: {mistake}.", style="yellow")
            else:
                self.show(events)
        console().print("\nYou cannot cover another bet.")

    def keep(self) -> None:
        if self.save is not None:
            write_atomically(self.save, self.table.to_json().encode(), private=True)

    def funds(self) -> int:
        (seat,) = self.table.view()["seats"]
        return seat["chips"] + seat["next_bet"]

    def bet(self) -> list[Event]:
        rules, funds = self.table.rules, self.funds()
        usual = max(rules.min_bet, min(self.last_bet, funds, rules.max_bet or funds))
        answer = _ask(Text(f"\nYou have {money(funds)}. Bet [{money(usual)}], or q to quit: "))
        amount = cents(answer) if answer else usual
        if amount == 0:
            raise ValueError("a bet must be more than nothing")
        self.table.bet(self.seat, amount)
        self.last_bet = amount
        return self.table.deal()

    def decide(self) -> list[Event]:
        legal = self.table.legal_actions(self.seat)
        choices = [Text.assemble((_KEYS[action], "bold cyan"), f" {action}") for action in legal]
        prompt = Text("  ").join([*choices, Text.assemble(("?", "bold cyan"), " hint")]) + " > "
        while (answer := _ask(prompt)) in ("?", "hint"):
            console().print(screen.advice(self.table.advise(self.seat)))
        for action in legal:
            if answer in (action, _KEYS[action]):
                return self.table.act(self.seat, action)
        raise ValueError(
            f"type one of {', '.join(_KEYS[action] for action in legal)}, or q to quit"
        )

    def show(self, events: list[Event]) -> None:
        out, view = console(), self.table.view(self.seat)
        out.print()
        out.print(screen.table(view), soft_wrap=True)
        for event in events:
            if event["kind"] in ("result", "insurance", "shuffle", "peek"):
                out.print(event["text"] + ".", style="dim" if "net" not in event else "")

    def farewell(self) -> str:
        is_playing = self.table.current_player is not None
        if self.save is not None:
            state = "in mid-round" if is_playing else f"with {money(self.funds())}"
            return f"Saved {state}. Resume with --save {self.save}"
        return f"You leave with {money(self.funds())}{', giving up the hand' * is_playing}."
