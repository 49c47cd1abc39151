"""Players' names."""

import re
import unicodedata
from collections.abc import Collection

from parlour._web.limits import RefusalError
from parlour.blackjack import Table

# These would turn round the rest of any line that the name is in.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def checked(name: str, taken: Collection[str]) -> str:
    name = _DIRECTION_CONTROLS.sub("", name).strip()
    if not _look(name):
        raise RefusalError("type a name first", "bad_text")
    # The core's rule for a name is reached through a seat, and holds for every game here.
    Table(seed=0).sit(name, 0)
    if _look(name) in map(_look, taken):
        raise RefusalError(f"somebody here is already called {name}", "name_taken")
    return name


def unused(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if need be."""
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(it for it in (name, *numbered) if _look(it) not in map(_look, taken))


def _look(name: str) -> str:
    """Leaves out the differences that a reader would not see."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(it for it in letters if unicodedata.category(it) != "Cf").split())
