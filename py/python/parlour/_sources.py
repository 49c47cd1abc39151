"""Gets an image's bytes from a path or a URL, within limits of size and time."""

import os
import threading
from pathlib import Path

from parlour._errors import InvalidValueError

TIMEOUT_SECONDS = 20.0


def read(source: object, max_bytes: int) -> bytes:
    """At most one byte over the limit, which the core then refuses."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source[: max_bytes + 1])
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"expected a path, a URL or bytes, not {type(source).__name__}")
    try:
        if isinstance(source, str) and source.lower().startswith(("http://", "https://")):
            return _download(source, max_bytes + 1)
        with Path(source).open("rb") as file:
            return file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InvalidValueError(f"cannot read {source}: {cause}", "unreadable") from error


def _download(url: str, size: int) -> bytes:
    """A socket's time-out is for each read, so a thread keeps the deadline for the whole."""
    # These take longer to import than the rest of the package.
    import http.client
    import urllib.request

    outcome: list[bytes | Exception] = []

    def fetch() -> None:
        try:
            with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
                outcome.append(response.read(size))
        except (OSError, ValueError, http.client.HTTPException) as error:
            outcome.append(error)

    thread = threading.Thread(target=fetch, daemon=True)
    thread.start()
    thread.join(TIMEOUT_SECONDS)
    if not outcome:
        raise TimeoutError(f"timed out after {TIMEOUT_SECONDS:g} seconds")
    if isinstance(outcome[0], Exception):
        raise OSError(str(outcome[0])) from outcome[0]
    return outcome[0]
