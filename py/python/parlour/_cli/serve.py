"""`parlour serve`."""

import contextlib
import gc
import importlib.util
import ipaddress
import os
import sqlite3
import warnings
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click
import platformdirs

from parlour import ParlourWarning
from parlour._cli.output import console
from parlour._cli.settlers.options import read_blueprint
from parlour.settlers import Blueprint

if TYPE_CHECKING:
    from parlour._web.reach import Reach

_EXTRA = ["ifaddr", "segno", "starlette", "uvicorn", "websockets"]


def _default_data() -> Path:
    """The system's folder for application data, unless there are rooms only where 1.0 kept them."""
    own = platformdirs.user_data_path("parlour", appauthor=False)
    old = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "parlour"
    return next((folder for folder in (own, old) if (folder / "rooms.sqlite3").exists()), own)


def _origin(url: str) -> str:
    """The URL as a browser would send it in `Origin`."""
    parts = urlsplit(url.strip().lower())
    extras = [parts.path.strip("/"), parts.query, parts.fragment, parts.username]
    if parts.scheme not in ("http", "https") or not parts.hostname or any(extras):
        raise ValueError("give just the scheme and the host, like https://games.example.org")
    usual_port = {"http": 80, "https": 443}[parts.scheme]
    host = parts.netloc.removesuffix(f":{usual_port}") if parts.port else parts.netloc
    return f"{parts.scheme}://{host if host.isascii() else host.encode('idna').decode()}"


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
@click.option(
    "--public-url",
    type=_origin,
    metavar="URL",
    help="Where a proxy serves the table. It is admitted, and invitations use it.",
)
@click.option(
    "--trust-proxy",
    "proxies",
    type=lambda address: str(ipaddress.ip_network(address)),
    multiple=True,
    metavar="ADDRESS",
    help="A proxy, or a network of them, whose X-Forwarded-For is believed. Loopback's always is.",
)
@click.option(
    "--blueprints",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Offer each .txt and .json file there as a scenario of Settlers.",
)
def serve(
    host: str,
    port: int,
    data: Path,
    public_url: str | None,
    proxies: tuple[str, ...],
    blueprints: Path | None,
) -> None:
    """Serve blackjack, Rummikub and Settlers to browsers.

    \b
    Examples:
      parlour serve
      parlour serve --host 0.0.0.0 --port 8080
      parlour serve --blueprints my-scenarios
      parlour serve --public-url https://games.example.org
    """
    if not all(map(importlib.util.find_spec, _EXTRA)):
        raise click.ClickException('the web table needs its extra: pip install ".[web]"')
    import uvicorn

    from parlour._web.app import create_app
    from parlour._web.limits import MAX_MESSAGE_BYTES
    from parlour._web.reach import Reach, listen
    from parlour._web.store import Store

    scenarios = {} if blueprints is None else _read_blueprints(blueprints)
    try:
        listener = listen(host, port)
    except OSError as error:
        raise click.ClickException(
            f"cannot listen on {host} port {port}: {error.strerror}"
        ) from None
    try:
        store = Store(data)
    except sqlite3.Error as error:
        raise click.ClickException(f"cannot keep rooms in {data}: {error}") from None

    # The pages show the warnings about what people type there.
    warnings.simplefilter("ignore", ParlourWarning)
    reach = Reach.of(listener, host, public_url)
    config = uvicorn.Config(
        create_app(store, reach, scenarios),
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        log_level="warning",
        # Another loop would not accept connections through our listener.
        loop="asyncio",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=3,
    )
    _collect_garbage_seldom()
    _greet(reach)
    click.echo(f"Rooms are kept in {data}")
    with contextlib.closing(store), contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _read_blueprints(folder: Path) -> dict[str, Blueprint]:
    files = sorted(it for it in folder.iterdir() if it.suffix.lower() in (".txt", ".json"))
    if not files:
        raise click.ClickException(f"{folder} has no .txt or .json file")
    return {file.name: read_blueprint(str(file)) for file in files}


def _collect_garbage_seldom() -> None:
    """A collection stops every room, and with a thousand connections it takes a tenth of a second.

    Play makes few cycles, so Python's usual threshold mostly finds nothing to free.
    """
    gc.freeze()
    gc.set_threshold(100_000)


def _greet(reach: "Reach") -> None:
    import segno

    click.echo(f"The table is open at {reach.own}/ (Ctrl-C closes it)")
    if (url := reach.for_friends()) is None:
        advice = "it has no network" if reach.hosts is None else "--host 0.0.0.0 lets friends in"
        click.echo(f"Only this machine can join: {advice}")
        return
    others = [f"{it}/" for it in reach.nearby if it != url]
    click.echo(f"Friends can open {url}/" + (f" (or {', '.join(others)})" if others else ""))
    if console().is_terminal:
        segno.make_qr(f"{url}/").terminal(compact=True, border=2)
