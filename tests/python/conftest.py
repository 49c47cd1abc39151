import os
import shlex
import shutil
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from browsing import DESKTOP, expect
from serving import Server
from support import (
    LINUX,
    PROFILE,
    ROOT,
    WINDOWS,
    need,
    one_at_a_time,
    run,
    skip_unless,
    unavailable,
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where the C library is installed. It has been moved since, as an unpacked archive is."""
    folder, build = tmp_path_factory.mktemp("prefix"), ROOT / "target" / "cmake"
    need("cmake")
    # This is `make lib`, for systems that have no make too.
    with one_at_a_time():
        run("cmake", "-S", "ffi-c", "-B", build, f"-DPARLOUR_PROFILE={PROFILE}")
        run("cmake", "--build", build)
    run("cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="session")
def compile_c(prefix, tmp_path_factory):
    """Builds a C program against the installed library, with pkg-config alone."""
    skip_unless(not WINDOWS, "Windows has no pkg-config; the CMake tests cover C there")
    env = {**os.environ, "PKG_CONFIG_PATH": str(prefix / "lib" / "pkgconfig")}
    strict = ["-Wall", "-Wextra", "-Werror", "-g", f"-I{ROOT}/tests/c"]

    def build(source, *more_flags, package="parlour"):
        flags = shlex.split(run(need("pkg-config"), "--cflags", "--libs", package, env=env))
        compiler, dialect = ("c++", "-std=c++11") if source.suffix == ".cpp" else ("cc", "-std=c99")
        program = tmp_path_factory.mktemp("c") / source.stem
        compiler = need(compiler, "build-essential")
        run(compiler, dialect, *strict, *more_flags, source, *flags, "-o", program)
        return program

    return build


@pytest.fixture(scope="session")
def valgrind():
    """Runs a program, under Valgrind on the one system that has it."""
    if not LINUX:
        return run
    leaks = ["--leak-check=full", "--errors-for-leak-kinds=definite,indirect"]
    command = [need("valgrind"), "--quiet", "--error-exitcode=9", *leaks]
    return lambda *program, **options: run(*command, *program, **options)


@pytest.fixture(scope="session")
def jar():
    """The jar that PARLOUR_JAR names, or else a fresh one. Its companions are beside it."""
    if chosen := os.environ.get("PARLOUR_JAR"):
        return Path(chosen).absolute()
    need("mvn", "maven")
    with one_at_a_time():
        run(need("make"), "jar", f"PROFILE={PROFILE}")
    return ROOT / "target" / "parlour.jar"


@pytest.fixture(scope="session")
def java(jar):
    """The command that runs a Java source file on the jar."""
    return [need("java", "default-jdk"), "-Xcheck:jni", "-XX:TieredStopAtLevel=1", "-cp", jar]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """One that the test may restart."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    if expect is None:
        unavailable("needs Playwright: pip install playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # The shell is the same engine without the browser's own windows, and takes less work.
        chromium = shutil.which("chromium-headless-shell") or need("chromium")
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a URL in Chromium. An error in the console fails the test."""
    pages, errors = [], []

    def open_page(url, device=DESKTOP):
        page = browser.new_context(**device).new_page()
        page.set_default_timeout(20_000)
        page.on("console", lambda it: it.type == "error" and errors.append(it.text))
        page.on("pageerror", errors.append)
        page.on("dialog", errors.append)
        page.goto(url)
        pages.append(page)
        return page

    expect.set_options(timeout=20_000)
    yield open_page
    for number, page in enumerate(pages):
        if os.environ.get("PARLOUR_SCREENSHOTS"):
            page.screenshot(path=tmp_path / f"{number}.png", animations="disabled")
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        page.context.close()
    assert errors == []


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames or item.path.stem == "test_web_firefox":
            item.add_marker("browser")


def pytest_sessionstart():
    # A background job ignores Ctrl-C, and the programs that the tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
