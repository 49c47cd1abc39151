"""How friends reach the server: its addresses, its socket and the limit on connections."""

import contextlib
import ipaddress
import socket
import sys
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import ifaddr

# The database, the pages and the event loop need files too.
_SPARE_FILES = 48
_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe server is full.\n"


@dataclass(frozen=True)
class Reach:
    """Each URL is an origin, such as http://192.168.1.20:8000.

    own: What a browser on this machine opens.
    public: Where a proxy serves the table, if one does.
    nearby: What others on the network can open, the likeliest first.
    hosts: The only host names to answer to, if the server listens just on loopback.
    """

    own: str
    public: str | None
    nearby: list[str]
    hosts: set[str] | None

    @classmethod
    def of(cls, listener: socket.socket, host: str, public: str | None) -> "Reach":
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        if address.is_loopback:
            return cls(_url(host, port), public, [], {"localhost", host, bound})
        if not address.is_unspecified:
            return cls(_url(host, port), public, [_url(host, port)], None)
        nearby = [_url(it, port) for it in _addresses(with_ipv6=address.version == 6)]
        return cls(_url("127.0.0.1", port), public, nearby, None)

    def for_friends(self, asked_at: str | None = None) -> str | None:
        """An address that worked for a visitor from elsewhere will work for friends too."""
        if self.public is None and asked_at is not None and not _is_local(asked_at):
            return asked_at
        return self.public or next(iter(self.nearby), None)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_local(url: str) -> bool:
    name = urlsplit(url).hostname or "localhost"
    with contextlib.suppress(ValueError):
        address = ipaddress.ip_address(name)
        return address.is_loopback or address.is_unspecified
    return name == "localhost"


def _addresses(*, with_ipv6: bool) -> list[str]:
    every = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    parsed = [ipaddress.ip_address(it if isinstance(it, str) else it[0]) for it in every]
    usable = [it for it in parsed if not (it.is_loopback or it.is_link_local)]
    texts = [str(it) for it in usable if with_ipv6 or it.version == 4]
    # Home networks mostly use 192.168, and containers and virtual machines 172.
    return sorted(texts, key=lambda it: (":" in it, it.startswith("172."), it[:8] != "192.168."))


class _Listener(socket.socket):
    """Turns visitors away with a short answer just before the process would run out of files."""

    highest_file = sys.maxsize

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        # Each new file takes the lowest number that is free.
        if connection.fileno() <= self.highest_file:
            return connection, address
        with connection, contextlib.suppress(OSError):
            connection.send(_FULL)
        raise BlockingIOError


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_both = host == "::" and socket.has_dualstack_ipv6()
    plain = socket.create_server((host, port), family=family, dualstack_ipv6=takes_both)
    # Connections inherit this; without it, a small reply can wait 40 ms for the one before it.
    plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener = _Listener(fileno=plain.detach())
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, but refuses a soft one above 10,240.
        wanted = max(soft, 10_240) if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        listener.highest_file = resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_FILES
    return listener
