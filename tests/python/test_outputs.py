"""A file that cannot be written whole is left as it was."""

import os

import pytest

from support import WINDOWS, cli, cli_error, skip_unless

COMMANDS = {
    "chart.csv": "blackjack chart --out",
    "chart.html": "blackjack chart --out",
    "chart.svg": "blackjack chart --out",
    "plot.png": "blackjack simulate -n 10 --json --plot",
    "deck.png": "cards deck --out",
    "move.svg": "rummikub solve --rack r1-13 --image",
}


@pytest.mark.parametrize(("name", "command"), COMMANDS.items())
def test_a_full_disk_leaves_the_old_file(tmp_path, name, command):
    skip_unless(not WINDOWS, "the disk is filled through a Unix resource limit")
    import resource

    path = tmp_path / name
    path.write_text("old")
    full = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))}
    assert cli_error(*command.split(), path, **full).startswith(f"parlour: {path}: ")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_file_keeps_its_permissions_and_its_links(tmp_path):
    skip_unless(not WINDOWS, "these are Unix permissions")
    path, link = tmp_path / "chart.csv", tmp_path / "link.csv"
    path.touch(0o640)
    link.symlink_to(path)
    cli("blackjack", "chart", "--out", link)
    assert (link.is_symlink(), path.read_text()[:4], path.stat().st_mode & 0o777) == (
        True,
        "Hand",
        0o640,
    )
    cli("blackjack", "chart", "--out", tmp_path / "new.csv", preexec_fn=lambda: os.umask(0o022))
    assert (tmp_path / "new.csv").stat().st_mode & 0o777 == 0o644
