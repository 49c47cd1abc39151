"""Runs the manual's snippets. Those of one page and language make one program."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import DATA, PROFILE, ROOT, WINDOWS, need, need_rl_extra, run, skip_unless, unavailable

PAGES = [ROOT / "README.md", ROOT / "core" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def snippets(language, leaving_out=None):
    found = {}
    for page in PAGES:
        code = "\n".join(blocks(page, language))
        if code := hoisted(code, leaving_out)[1] if leaving_out else code:
            found[str(page.relative_to(ROOT))] = code
    return pytest.mark.parametrize("code", found.values(), ids=found)


def hoisted(code, word):
    """The lines that start with the word, and the others."""
    pattern = re.compile(rf"^{word} .*\n", re.M)
    return "".join(pattern.findall(code)), pattern.sub("", code)


def promised_output(code, printers):
    """What the comments say is printed. Each line that prints has one, at its end or just below."""
    found = re.findall(rf"\b(?:{printers})\b.*;(?:\s*// (.*))?", code)
    assert found
    assert all(found)
    return found


def test_every_snippet_is_in_a_language_that_is_run():
    fences = [it for page in PAGES for it in re.findall(r"^```(.*)", page.read_text("utf-8"), re.M)]
    assert set(fences[::2]) == {
        "python",
        "c",
        "java",
        "sh",
        "cmake",
        "toml",
        "rust",
        "cpp",
        "xml",
        "kotlin",
        "text",
    }


def test_a_file_that_the_manual_shows_is_an_example():
    shown = [text for page in PAGES for text in blocks(page, "text")]
    assert shown == [(ROOT / "examples" / "isles.txt").read_text("utf-8")]


@snippets("python")
def test_python(code, tmp_path):
    if "distributed" in code and not importlib.util.find_spec("distributed"):
        unavailable("needs Dask: pip install distributed")
    if "gymnasium" in code:
        need_rl_extra()
    # What the manual plays for millions of rounds is played for fewer.
    code = re.sub(r"rounds=(\de7|10\*\*7)", "rounds=2e6", code)
    (tmp_path / "snippet.py").write_text(code, "utf-8")
    printed = run(sys.executable, "snippet.py", cwd=tmp_path).splitlines()
    for shown in re.findall(r"^\s*print\(.*\) +# (.*)", code, re.M):
        assert shown in printed


@snippets("c")
def test_c(code, tmp_path, compile_c, valgrind):
    source, (_, body) = tmp_path / "snippet.c", hoisted(code, "#include")
    source.write_text(f"#include <parlour.h>\n#include <stdio.h>\nint main(void) {{\n{body}}}\n")
    assert valgrind(compile_c(source)).splitlines() == promised_output(body, r"puts|printf")


@snippets("cpp")
def test_cpp(code, tmp_path, compile_c, valgrind):
    source, (includes, body) = tmp_path / "snippet.cpp", hoisted(code, "#include")
    source.write_text(f"{includes}int main() {{\n{body}}}\n", "utf-8")
    assert valgrind(compile_c(source)).splitlines() == promised_output(body, "cout")


@snippets("java")
def test_java(code, tmp_path, java):
    source, (imports, body) = tmp_path / "Main.java", hoisted(code, "import")
    start = "class Main { public static void main(String[] a) throws Exception {"
    source.write_text(f"{imports or 'import parlour.*;'}{start}\n{body}}}}}\n")
    assert run(*java, source, cwd=tmp_path).splitlines() == promised_output(body, "println")


@snippets("cmake")
@pytest.mark.parametrize("target", ["parlour::parlour", "parlour::static"])
def test_cmake(code, target, prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.16)\nproject(game C)\n"
        f"add_executable(game {ROOT.as_posix()}/examples/c/blackjack.c)\n"
        + code.replace("parlour::parlour", target)
    )
    run(need("cmake"), ".", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    run("cmake", "--build", ".", cwd=tmp_path)
    (game,) = tmp_path.rglob("game.exe" if WINDOWS else "game")
    # Windows looks for parlour.dll in the working folder, among others.
    printed = run(game, cwd=prefix / "bin" if WINDOWS else tmp_path)
    assert printed == (DATA / "blackjack.txt").read_text("utf-8")


@pytest.mark.packaging
def test_rust(tmp_path):
    """Without the default features, which nothing else builds. The crate's README is a doctest."""
    (manifest,), (code,) = (blocks(ROOT / "docs/rust.md", it) for it in ("toml", "rust"))
    core = (ROOT / "core").as_posix()
    manifest = manifest.replace('path/to/parlour/core"', f'{core}", default-features = false')
    (tmp_path / "Cargo.toml").write_text(f'[package]\nname = "user"\nedition = "2024"\n{manifest}')
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "main.rs").write_text(code, "utf-8")
    shutil.copy(ROOT / "Cargo.lock", tmp_path)
    printed = run(need("cargo", "rustup"), "run", "--target-dir", ROOT / "target", cwd=tmp_path)
    assert printed.startswith("Player gets ")


# The build tools run in the checkout. What would never end, or would run these tests again, is
# cut short. The `pip install` lines are left to test_install.py, and `mvn` to test_java.py.
SHELL = """
set -e
make() { [ "$1" = test ] && set -- --dry-run test; HOME=$REAL_HOME command make -C "$ROOT" "$@"; }
cmake() { (cd "$ROOT" && HOME=$REAL_HOME command cmake "$@"); }
cargo() { (cd "$ROOT" && HOME=$REAL_HOME command cargo "$@"); }
java() { [[ $* != *Window* ]] || { javac -d . "$@"; return; }; command java "$@"; }
parlour() {
    case "$1 $2" in
    "blackjack plan") command parlour "$@" --rounds 1M --index-rounds 300k ;;
    "blackjack compare") command parlour "$@" --rounds 500k --index-rounds 100k ;;
    "blackjack simulate" | "blackjack indices") command parlour "$@" --rounds 1M ;;
    serve*)
        # The server says where it is as soon as it is open.
        env parlour "$@" --host 127.0.0.1 --port 0 > greeting &
        until grep "open at" greeting; do kill -0 $! && sleep 0.1; done
        kill $! && rm greeting
        wait || true
        ;;
    *) command parlour "$@" ;;
    esac
}
"""

# What each page's commands must print, and the files that they must leave.
RESULTS = {
    "README.md": (["Red 5", "pytest"], []),
    "docs/blackjack.md": (["Resume with"], ["BlackjackWindow.class"]),
    "docs/c.md": ([(DATA / "tile_driver.txt").read_text("utf-8")], [".local/include/parlour.h"]),
    "docs/cards.md": (["check.png"], ["sheet.png", "check.png"]),
    "docs/counting.md": (
        ["SCORE", "insure at"],
        ["plan.html", "compare.png", "counts.png", "gains.png"],
    ),
    "docs/games.md": (["Your rack: "], []),
    "docs/java.md": (
        [(DATA / f"{it}.txt").read_text("utf-8") for it in ("wonders", "tile_driver")],
        [],
    ),
    "docs/odds.md": (["stand", "House edge"], ["chart.csv"]),
    "docs/rummikub.md": (["Play ", "expert"], ["move.png"]),
    "docs/rust.md": ([(DATA / "tile_driver.txt").read_text("utf-8")], []),
    "docs/scenarios.md": (["strong"], ["board.png"]),
    "docs/search.md": (["Wrote isles.json", "master"], ["isles.json"]),
    "docs/settlers.md": (["strong"], ["board.png", "board.json", "board.svg"]),
    "docs/web.md": (["open at"], ["rooms/rooms.sqlite3"]),
}


@snippets("sh", leaving_out="(?:pip install|mvn)")
def test_shell(code, tmp_path, java, prefix, request):
    skip_unless(not WINDOWS, "the manual's shell lines are written for bash")
    for name in ("examples", "target"):
        (tmp_path / name).symlink_to(ROOT / name)
    driver = (ROOT / "examples/java/TileDriver.java").read_text("utf-8")
    (tmp_path / "TileDriver.java").write_text(driver.replace("import parlour.Tile;", ""), "utf-8")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    homes = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "REAL_HOME": str(Path.home())}
    env = os.environ | homes | {"PATH": path, "ROOT": str(ROOT), "PROFILE": PROFILE}
    printed = run("bash", "-c", SHELL + code, cwd=tmp_path, env=env, stdin=subprocess.DEVNULL)
    phrases, files = RESULTS[request.node.callspec.id]
    assert [phrase for phrase in phrases if phrase not in printed] == [], printed[-3000:]
    assert all((tmp_path / name).stat().st_size > 100 for name in files)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
