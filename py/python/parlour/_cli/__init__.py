"""The `parlour` command."""

import sys
import warnings
from typing import Any, NoReturn

import click

from parlour import ParlourError, __version__
from parlour._cli.blackjack import blackjack
from parlour._cli.cards import cards
from parlour._cli.demo import demo
from parlour._cli.output import fit_to_the_streams
from parlour._cli.rummikub import rummikub
from parlour._cli.serve import serve
from parlour._cli.settlers import settlers
from parlour._cli.tile_driver import tile_driver
from parlour._cli.wonders import wonders


class _Parlour(click.Group):
    """Reports every mistake and warning as one plain line on stderr."""

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        fit_to_the_streams()
        warnings.showwarning = _show_warning
        try:
            sys.exit(super().main(*args, **{**kwargs, "standalone_mode": False}))
        except click.exceptions.NoArgsIsHelpError as bare:
            click.echo(bare.format_message())
            sys.exit(0)
        except click.ClickException as error:
            _fail(error.format_message(), error.exit_code)
        except click.Abort:
            _fail("interrupted", 130)
        except ParlourError as error:
            _fail(str(error), 1)
        except OSError as error:
            _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)


def _tell(message: str) -> None:
    line = "".join(c if c.isprintable() else " " for c in message)
    print(f"parlour: {line}", file=sys.stderr)


def _show_warning(message: Warning | str, *_: Any, **__: Any) -> None:
    _tell(f"warning: {message}")


def _fail(message: str, status: int) -> NoReturn:
    _tell(message)
    sys.exit(status)


@click.group(
    cls=_Parlour,
    commands=[blackjack, cards, demo, rummikub, serve, settlers, tile_driver, wonders],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="parlour")
def main() -> None:
    """Tabletop game pieces and rules.

    \b
    Examples:
      parlour demo
      parlour serve
      parlour blackjack play
      parlour rummikub solve --rack "g4 b4 y8 j" --table "r1-4 | y5-7"
      parlour settlers match strong simple simple
      parlour wonders position.json
    """
