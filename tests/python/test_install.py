"""Installs the package as users do, into a new environment outside the checkout."""

import importlib.metadata
import os
import shutil
import sys
import sysconfig
import zipfile

import pytest

import parlour
from support import DATA, ROOT, VERSION, WINDOWS, need, run, unavailable

# The builds share their compiled dependencies, which takes minutes off the run.
ENV = {**os.environ, "CARGO_TARGET_DIR": str(ROOT / "target")}
# A copy compiles our own crates afresh, and what it tests is packaging, not their speed.
UNOPTIMISED = ENV | {
    "MATURIN_PEP517_ARGS": " ".join(
        f"--config profile.release.package.{crate}.opt-level=0"
        for crate in ("parlour-core", "parlour-py")
    )
}


def copy_of_the_checkout(folder):
    for name in run(need("git"), "ls-files", "-co", "--exclude-standard").splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def path(_folder):
    return f"{ROOT}[web]"


def wheel_from_sdist(folder):
    maturin = shutil.which("maturin", path=sysconfig.get_path("scripts"))
    if not maturin:
        unavailable("needs maturin: pip install maturin")
    run(maturin, "sdist", "--out", folder)
    pip = [sys.executable, "-m", "pip"]
    run(
        *pip,
        "wheel",
        "--no-deps",
        "--no-cache-dir",
        *folder.glob("*.tar.gz"),
        cwd=folder,
        env=UNOPTIMISED,
    )
    (wheel,) = folder.glob("*-abi3-*.whl")
    return wheel


def git_url(folder):
    git = ["git", "-C", copy_of_the_checkout(folder), "-c", "user.name=t", "-c", "user.email=t@t"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        run(*git, *command)
    return f"git+{folder.as_uri()}"


@pytest.mark.packaging
@pytest.mark.parametrize("source", [path, wheel_from_sdist, git_url])
def test_pip_installs_a_working_command(source, tmp_path):
    need("cargo", "rustup")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if WINDOWS else "bin")
    run(
        programs / "pip",
        "install",
        source(tmp_path / "source"),
        env=ENV if source is path else UNOPTIMISED,
    )
    printed = run(programs / "parlour", "demo", cwd=tmp_path)
    (package,) = tmp_path.glob("venv/[Ll]ib/**/site-packages/parlour")
    assert {"py.typed", "index.html", "blackjack.pyi"} <= {it.name for it in package.rglob("*")}
    assert "tiny-skia" in next(package.parent.glob("parlour-*/licenses/NOTICES.txt")).read_text(
        "utf-8"
    )
    assert printed.startswith((DATA / "tile_driver.txt").read_text("utf-8"))


@pytest.mark.packaging
def test_the_core_packages_alone():
    command = ["package", "--locked", "--allow-dirty", "--package", "parlour-core"]
    assert {"README.md", "LICENSE"} <= set(run(need("cargo", "rustup"), *command, "--list").split())
    run("cargo", *command, "--no-default-features")


def test_the_python_package_and_the_jars_have_the_one_version(jar):
    assert parlour.__version__ == importlib.metadata.version("parlour") == VERSION
    with zipfile.ZipFile(jar) as packed:
        assert f"Implementation-Version: {VERSION}" in packed.read("META-INF/MANIFEST.MF").decode()
        assert b"tiny-skia" in packed.read("META-INF/NOTICES.txt")
        pom = packed.read("META-INF/maven/parlour/parlour/pom.xml").decode()
        assert f"<artifactId>parlour</artifactId>\n  <version>{VERSION}</version>" in pom
    for companion, page in [("javadoc", "Tile.html"), ("sources", "Tile.java")]:
        with zipfile.ZipFile(jar.with_stem(f"parlour-{companion}")) as packed:
            assert any(name.endswith(f"parlour/{page}") for name in packed.namelist())
