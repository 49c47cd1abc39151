"""A counter's card as a web page. It prints on one sheet, without its plots."""

import base64
from collections.abc import Iterable, Sequence
from html import escape
from importlib import resources

from parlour._cli import plots
from parlour._cli.blackjack.card import Card
from parlour._cli.blackjack.card_chart import Cell, insurance, rows_of
from parlour._cli.blackjack.indices import KEY
from parlour.blackjack import Chart, _plot

_UPCARDS = [*"23456789", "10", "A"]
_POCKET_PLAYS = 28
_LEGEND = (
    "H hit, S stand, P split. Dh, Ds: double, or else hit or stand. Rh, Rs, Rp: surrender, or else "
    "hit, stand or split. A cell's first play holds unless the count calls for one under it: "
    "S≥2 is stand at 2 or more. If two apply, take the one with the more extreme count."
)


def page(card: Card) -> str:
    title, (heading, *ramp) = escape(f"Blackjack plan: {card.system}"), card.ramp()
    style, alarm = (resources.files(__package__) / "card.css").read_text("utf-8"), card.alarm()
    rows = rows_of(card.report, card.first_count)
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title><style>{style}</style>",
        f'<body style="--printed: {_type_size(card, rows):.1f}pt">',
        f'<p class="alarm">{escape(alarm)}</p>' if alarm else "",
        f"<h1>{title}</h1>{_tagged('p', [card.game()])}",
        f"<main><section><h2>Plays</h2>{_chart(rows)}</section>",
        f"<div><h2>Count</h2>{_tags(card)}{_tagged('p', [' '.join(card.instructions())])}",
        f'<h2>Bets</h2><table class="figures"><tr>{_tagged("th", heading)}</tr>',
        f"{_rows(ramp)}</table>",
        f'<h2>Results</h2><table class="figures">{_rows(card.figures())}</table>',
        f"<p>{card.method()}</p>",
        f"<h2>Key</h2><p><b>{insurance(card.report)}</b> {_LEGEND}</p></div></main>",
        _pocket_card(card, rows),
        '<div class="screen">',
        *_images(card),
    ]
    if card.plays:
        parts += [f"<h2>Every index play</h2><p>{KEY} {escape(card.surrenders_first())}</p>"]
        parts += [f"<ol>{_tagged('li', card.plays)}</ol>"]
    return "\n".join([*parts, "</div></html>\n"])


def _type_size(card: Card, rows: dict[str, list[Cell]]) -> float:
    """A long ramp or a crowded chart gets smaller type. Heights are in millimetres at 8 points."""
    chart = 11 + sum(4.0 + 2.0 * max(len(it.changes) for it in cells) for cells in rows.values())
    text_lines = 11 + len(" ".join(card.instructions())) / 40
    tables = 28 + 4.5 * (len(card.ramp()) + len(card.figures()) + 2) + 3.8 * text_lines
    return 8 * min(1, (168 if card.alarm() else 184) / max(chart, tables))


def _tagged(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _rows(lines: Iterable[Sequence[str]]) -> str:
    return "".join(f"<tr>{_tagged('td', line)}</tr>" for line in lines)


def _tags(card: Card) -> str:
    tags = card.tags()
    return (
        f'<table class="tags"><tr>{_tagged("th", tags)}</tr>{_rows([list(tags.values())])}</table>'
    )


def _change(code: str, counts: str) -> str:
    return f"{code}{counts}".replace("-", "\N{MINUS SIGN}")


def _chart(rows: dict[str, list[Cell]]) -> str:
    def box(cell: Cell) -> str:
        changes = _tagged("b", (_change(*it) for it in cell.changes))
        return f'<td style="background:{Chart._color_of(cell.code)}">{cell.code}{changes}</td>'

    lines = (f"<tr><th>{name}</th>{''.join(map(box, cells))}</tr>" for name, cells in rows.items())
    return (
        f'<table class="chart"><tr><td></td>{_tagged("th", _UPCARDS)}</tr>{"".join(lines)}</table>'
    )


def _pocket_card(card: Card, rows: dict[str, list[Cell]]) -> str:
    """Two halves of a bank card's size: the count and the bets, and then the best of the plays."""
    best = list(dict.fromkeys(play.partition(":")[0] for play in card.plays))
    changed = {
        f"{name} v {up}": " ".join(_change(*it) for it in cell.changes)
        for name, cells in rows.items()
        for up, cell in zip(_UPCARDS, cells, strict=True)
        if cell.changes
    }
    kept = set(
        sorted(changed, key=lambda it: best.index(it) if it in best else len(best))[:_POCKET_PLAYS]
    )
    plays = (
        f"<li>{hand.removeprefix('Hard ')} <b>{changes}</b></li>"
        for hand, changes in changed.items()
        if hand in kept
    )
    bets = (f"<li>{counts} <b>{bet}</b></li>" for counts, bet, *_ in card.ramp()[1:])
    notes = escape(" ".join([insurance(card.report), *card.instructions()]))
    return (
        '<p class="cut">For your pocket: cut along the dashes, and fold in the middle.</p>'
        f"<aside><div>{_tags(card)}<ul>{''.join(bets)}</ul><p>{notes}</p></div>"
        f"<div><ul>{''.join(plays) or '<li>Play basic strategy.</li>'}</ul></div></aside>"
    )


def _images(card: Card) -> Iterable[str]:
    figures = {
        "The edge and the bet at each count": card.report.plot(),
        "Likely winnings over time": _plot.prospects(card.money),
    }
    if card.found_plays:
        figures["What the index plays gain"] = _plot.gains(card.found_plays)
    for about, figure in figures.items():
        data = base64.b64encode(plots.drawn(figure, "svg")).decode()
        yield f'<img alt="{about}" src="data:image/svg+xml;base64,{data}">'
