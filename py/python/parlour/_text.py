"""Decodes text files as people's editors and spreadsheets really save them."""

import codecs
import json


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16 or Windows-1252, and gives plain line ends."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
