"""`parlour serve`."""

import contextlib
import importlib.util
import ipaddress
import os
import socket
import sqlite3
import warnings
from pathlib import Path

import click
import platformdirs

from parlour import ParlourWarning


def _default_data() -> Path:
    """The system's folder for application data, unless there are rooms only where 1.0 kept them."""
    own = platformdirs.user_data_path("parlour", appauthor=False)
    old = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "parlour"
    return next((folder for folder in (own, old) if (folder / "rooms.sqlite3").exists()), own)


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="0.0.0.0 lets in friends on your network.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 picks a free one.",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=_default_data,
    metavar="DIR",
    help="Where rooms are kept.  [default: the system's folder for application data]",
)
def serve(host: str, port: int, data: Path) -> None:
    """Serve blackjack and Rummikub to browsers.

    \b
    Examples:
      parlour serve
      parlour serve --host 0.0.0.0 --port 8080
    """
    if not all(map(importlib.util.find_spec, ["starlette", "uvicorn", "websockets"])):
        raise click.ClickException('the web table needs its extra: pip install ".[web]"')
    import uvicorn

    from parlour._web.app import create_app
    from parlour._web.limits import MAX_MESSAGE_BYTES
    from parlour._web.store import Store

    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise click.ClickException(
            f"cannot listen on {host} port {port}: {error.strerror}"
        ) from None
    # Connections inherit this; without it, a small reply can wait 40 ms for the one before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        store = Store(data)
    except sqlite3.Error as error:
        raise click.ClickException(f"cannot keep rooms in {data}: {error}") from None

    # The pages show the warnings about what people type there.
    warnings.simplefilter("ignore", ParlourWarning)
    address, port = listener.getsockname()[:2]
    hosts = {"localhost", host, address} if ipaddress.ip_address(address).is_loopback else None
    config = uvicorn.Config(
        create_app(store, hosts),
        log_level="warning",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    shown = f"[{host}]" if ":" in host else host
    click.echo(f"The table is open at http://{shown}:{port}/ (Ctrl-C closes it)")
    click.echo(f"Rooms are kept in {data}")
    with contextlib.closing(store), contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
