"""Decodes text files as people's editors and spreadsheets really save them."""

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]


def decode(data: bytes) -> str | None:
    """The text with plain line ends, or None if the data is not text."""
    # Importing parlour must not import other packages.
    from charset_normalizer import from_bytes

    # Without a zero byte, wide text would hold no Latin letter, so it could be no file of ours.
    best = from_bytes(data, cp_isolation=_WIDE if 0 in data else _NARROW).best()
    return None if best is None else str(best).replace("\r\n", "\n").replace("\r", "\n")
