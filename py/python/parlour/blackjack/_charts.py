"""A strategy chart as text, in colour and as HTML."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING

from parlour._native.blackjack import Chart

if TYPE_CHECKING:
    from rich.text import Text

KEY = "H hit, S stand, D double, P split, R surrender; a second letter is the play if not allowed."
_Row = tuple[str, tuple[str, ...]]


def _sections(chart: Chart) -> Iterator[list[_Row]]:
    """The hard totals, the soft totals, the pairs and any longer hands, each under the upcards."""
    for _, rows in itertools.groupby(chart.rows.items(), key=lambda row: row[0].split()[0]):
        yield [("", chart.columns), *rows]


def _name_width(chart: Chart) -> int:
    return max(map(len, chart.rows)) + 1


def as_text(chart: Chart) -> str:
    def line(name: str, cells: tuple[str, ...]) -> str:
        return (name.ljust(_name_width(chart)) + "".join(f" {cell:3}" for cell in cells)).rstrip()

    return "\n\n".join("\n".join(itertools.starmap(line, rows)) for rows in _sections(chart))


def in_color(chart: Chart) -> Text:
    from rich.text import Text

    text = Text()
    for name, cells in itertools.chain.from_iterable(_sections(chart)):
        text.append(("" if name else "\n") + name.ljust(_name_width(chart)))
        for cell in cells:
            text.append(f" {cell:3}", f"#1d232a on {Chart._color_of(cell)}" if name else "bold")
        text.append("\n")
    return text


def as_html(chart: Chart) -> str:
    lines = [
        '<table style="font:14px sans-serif;text-align:center">',
        f'<caption style="caption-side:bottom;padding:.5em">{KEY}</caption>',
    ]
    for name, cells in itertools.chain.from_iterable(_sections(chart)):
        if name:
            style = "color:#1d232a;padding:.25em .7em;background:"
            tags = [f'<td style="{style}{Chart._color_of(cell)}">{cell}</td>' for cell in cells]
            lines.append(f'<tr><th scope="row">{name}</th>{"".join(tags)}</tr>')
        else:
            tags = [f'<th scope="col">{upcard}</th>' for upcard in cells]
            lines.append(f"<tr><td></td>{''.join(tags)}</tr>")
    return "\n".join([*lines, "</table>"])
