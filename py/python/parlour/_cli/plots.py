"""Plots as files. Matplotlib is optional, so it is imported only when one is asked for."""

from __future__ import annotations

import importlib
import io
from pathlib import Path
from typing import TYPE_CHECKING

import click

from parlour._files import write_atomically

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def _format_of(path: str) -> str:
    return Path(path).suffix[1:].lower() or "png"


def need_matplotlib() -> None:
    try:
        importlib.import_module("parlour.blackjack._plot")
    except ImportError as error:
        raise click.ClickException(str(error)) from None


def check(path: str) -> None:
    """Refuses a plot that could not be drawn, before any long work is done for it."""
    need_matplotlib()
    from matplotlib.backend_bases import FigureCanvasBase

    if _format_of(path) not in (formats := FigureCanvasBase.get_supported_filetypes()):
        raise click.ClickException(f"a plot is one of {', '.join(formats)}, not {_format_of(path)}")


def drawn(figure: Figure, kind: str) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format=kind)
    return file.getvalue()


def save(figure: Figure, path: str) -> None:
    write_atomically(path, drawn(figure, _format_of(path)))
