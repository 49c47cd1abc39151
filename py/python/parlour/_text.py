"""Decodes text files as people's editors and spreadsheets really save them."""

_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
]


def decode(data: bytes) -> str | None:
    """The text with plain line ends, or None if the data is not text."""
    # Importing parlour must not import other packages.
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)[
        "encoding"
    ]
    if encoding is None:
        return None
    return data.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")
