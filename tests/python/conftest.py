import os
import shlex

import pytest
from hypothesis import settings

from serving import Server
from support import ROOT, need, run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where `make install` put the C library."""
    folder = tmp_path_factory.mktemp("prefix")
    run(need("make"), "install", f"PREFIX={folder}")
    return folder


@pytest.fixture(scope="session")
def compile_c(prefix, tmp_path_factory):
    """Builds a C program against the installed library, with pkg-config alone."""
    env = {**os.environ, "PKG_CONFIG_PATH": str(prefix / "lib" / "pkgconfig")}
    flags = shlex.split(run(need("pkg-config"), "--cflags", "--libs", "parlour", env=env))
    strict = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-g", f"-I{ROOT}/tests/c"]

    def build(source):
        program = tmp_path_factory.mktemp("c") / source.stem
        run(need("cc", "build-essential"), *strict, source, *flags, "-o", program)
        return program

    return build


@pytest.fixture(scope="session")
def valgrind():
    leaks = ["--leak-check=full", "--errors-for-leak-kinds=definite,indirect"]
    command = [need("valgrind"), "--quiet", "--error-exitcode=9", *leaks]
    return lambda program, **options: run(*command, program, **options)


@pytest.fixture(scope="session")
def java():
    """The command that runs a Java source file on the jar."""
    need("mvn", "maven")
    run(need("make"), "jar")
    return [need("java", "default-jdk"), "-Xcheck:jni", "-cp", ROOT / "target" / "parlour.jar"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """One that the test may restart."""
    with Server(tmp_path) as running:
        yield running
