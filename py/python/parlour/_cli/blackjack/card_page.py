"""A counter's card as one web page, with its plots inside it."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import escape

from parlour._cli import plots
from parlour._cli.blackjack.card import Card
from parlour._cli.blackjack.indices import KEY
from parlour.blackjack import Chart, _plot

_PLAY = re.compile(r"(\w+) (\w+) v (\w+): (\w)\w* at (-?\d+)(?: else (\w)\w*)?")
_UPCARDS = [*"23456789", "10", "A"]
_STYLE = """
body { max-width: 52rem; margin: 1.5rem auto; padding: 0 .8rem; color: #1d232a;
  font: 16px/1.45 system-ui, sans-serif; print-color-adjust: exact }
h1 { margin-bottom: 0; color: #14603c }
h2 { margin: 1.4rem 0 .3rem; font-size: 1.15rem; border-bottom: 2px solid #14603c }
p { margin: .3rem 0; color: #505a63 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
tr:nth-child(even) { background: #eef3f0 }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: 0 2.5rem }
.pair :is(td, th) { padding: .15rem .4rem; text-align: right; vertical-align: top }
.pair :is(td, th):first-child { text-align: left }
.pair td + td { white-space: nowrap }
.grid { font-size: min(2vw, .85rem); text-align: center; white-space: nowrap }
.grid td { width: 9%; padding: 1px }
.grid b { display: block; margin: 1px 0; border-radius: 3px; font-weight: 500 }
ol { columns: 14rem; margin: .4rem 0; padding-left: 2.2rem; font-size: .85rem }
li::marker { color: #7b858d }
img { width: 100%; margin-top: 1.5rem; break-inside: avoid }
"""


def page(card: Card) -> str:
    title, (heading, *ramp) = escape(f"Blackjack plan: {card.system}"), card.ramp()
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title><style>{_STYLE}</style>",
        f"<h1>{title}</h1>{_tagged('p', card.about())}",
        '<div class="pair"><section><h2>Bets</h2>',
        f"<table><tr>{_tagged('th', heading)}</tr>{_rows(ramp)}</table></section>",
        f"<section><h2>Results</h2><table>{_rows(card.figures())}</table>",
        f"<p>{card.method()}</p></section></div>",
    ]
    if card.plays:
        parts += [
            "<h2>Index plays</h2>",
            _tagged("p", [card.surrenders_first()]),
            _grid(card.plays),
        ]
    parts += _images(card)
    if card.plays:
        parts += [f"<h2>The plays, the most valuable first</h2><p>{KEY}</p>"]
        parts += [f"<ol>{_tagged('li', card.plays)}</ol>"]
    return "\n".join([*parts, "</html>\n"])


def _tagged(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _rows(lines: Iterable[Sequence[str]]) -> str:
    return "".join(f"<tr>{_tagged('td', line)}</tr>" for line in lines)


def _grid(plays: Sequence[str]) -> str:
    """The plays where a chart would have them, which is how they are looked up and learnt."""
    cells: defaultdict[tuple[str, str], defaultdict[str, str]] = defaultdict(
        lambda: defaultdict(str)
    )
    notes = [f"{play.capitalize()} or more." for play in plays if play.startswith("insure")]
    for found in filter(None, map(_PLAY.fullmatch, plays)):
        kind, total, upcard, action, index, otherwise = found.groups()
        is_reversed = otherwise in ("R", "P", "D") or (action, otherwise) == ("H", "S")
        code, sign = (otherwise, "&lt;") if is_reversed else (action, "≥")
        words = f"{code}{sign}{index}".replace("-", "\N{MINUS SIGN}")
        cells[kind, total][upcard] += f'<b style="background:{Chart._color_of(code)}">{words}</b>'

    def place(row: tuple[str, str]) -> tuple[int, int]:
        return ["Hard", "Soft", "Pair"].index(row[0]), int(row[1].replace("A", "11"))

    def line(row: tuple[str, str]) -> str:
        filled = "".join(f"<td>{cells[row][upcard]}</td>" for upcard in _UPCARDS)
        return f"<tr><th>{' '.join(row)}</th>{filled}</tr>"

    rows = map(line, sorted(cells, key=place))
    notes += ["S≥2 means stand from a count of 2 upwards, and not below it."]
    notes += ["Where a cell is empty, play basic strategy."]
    heading = f"<tr><td></td>{_tagged('th', _UPCARDS)}</tr>"
    return f'<p>{" ".join(notes)}</p><table class="grid">{heading}{"".join(rows)}</table>'


def _images(card: Card) -> Iterable[str]:
    figures = {
        "The edge and the bet at each count": card.report.plot(),
        "Likely winnings over time": _plot.prospects(card.money),
    }
    if card.plays:
        figures["What the index plays gain"] = _plot.gains(card.plays)
    for about, figure in figures.items():
        data = base64.b64encode(plots.drawn(figure, "svg")).decode()
        yield f'<img alt="{about}" src="data:image/svg+xml;base64,{data}">'
