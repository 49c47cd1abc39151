"""Prints NOTICES.txt: the licence texts of the crates that are linked into what we ship.

`make format` runs it, and `make lint` checks that the file is up to date.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

_SHIPPED = ("parlour-c", "parlour-jni", "parlour-py")
_TARGETS = ("x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_HEADING = """\
parlour's compiled libraries contain these Rust crates, and Rust's standard library (MIT).
Where a crate offers a choice of licences that includes MIT, it is used under MIT.
"""


def _cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def _linked() -> set[tuple[str, ...]]:
    chosen = [f"--package={it}" for it in _SHIPPED] + [f"--target={it}" for it in _TARGETS]
    tree = _cargo("tree", *chosen, "--edges=normal,no-proc-macro", "--prefix=none")
    return set(re.findall(r"^(?!parlour)(\S+) v(\S+)", tree, re.MULTILINE))


def _text(folder: Path, licence: str) -> str:
    files = sorted(it for it in folder.iterdir() if it.is_file() and _LICENCE_FILE.match(it.name))
    mit = [it for it in files if "mit" in it.name.lower() and " AND " not in licence]
    texts = [it.read_text("utf-8").strip() for it in mit or files]
    return "\n\n".join(texts) or f"Licensed under {licence}. The crate ships no licence file."


def main() -> None:
    linked, crates_by_text = _linked(), defaultdict(list)
    for crate in json.loads(_cargo("metadata", "--format-version=1"))["packages"]:
        if (crate["name"], crate["version"]) in linked:
            text = _text(Path(crate["manifest_path"]).parent, crate["license"])
            crates_by_text[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")
    sections = ["\n".join([*crates, "", text, ""]) for text, crates in crates_by_text.items()]
    sys.stdout.buffer.write(f"\n{'=' * 80}\n".join([_HEADING, *sections]).encode())


if __name__ == "__main__":
    main()
