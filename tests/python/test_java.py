"""The jar as a whole: how it loads, what memory it keeps, and how build tools find it."""

import contextlib
import os
import re
import shlex
import shutil
import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from support import DATA, ROOT, WINDOWS, need, newer_java, run

TRANSCRIPT = (DATA / "tile_driver.txt").read_text("utf-8")
DRIVER = ROOT / "examples" / "java" / "TileDriver.java"
MANUAL = (ROOT / "docs" / "java.md").read_text("utf-8")


def snippet(language):
    return re.search(rf"^```{language}\n(.*?)^```", MANUAL, re.M | re.S)[1]


@pytest.fixture(scope="module")
def classes(jar, tmp_path_factory):
    """The compiled test programs."""
    folder = tmp_path_factory.mktemp("classes")
    sources = [DRIVER, ROOT / "tests/java/Churn.java", ROOT / "tests/java/Reload.java"]
    run(need("javac", "default-jdk"), "-cp", jar, "-d", folder, *sources)
    return folder


@pytest.fixture(scope="module")
def launch(jar, classes):
    """The command that runs one of them, with the JVM's default flags."""
    return [need("java", "default-jdk"), "-cp", f"{jar}{os.pathsep}{classes}"]


def test_a_driver_without_a_package_or_an_import_runs_unchanged(jar, tmp_path):
    driver = tmp_path / DRIVER.name
    driver.write_text(DRIVER.read_text("utf-8").replace("import parlour.Tile;", ""), "utf-8")
    assert not re.search(r"^(import|package) ", driver.read_text("utf-8"), re.M)
    assert run("java", "-cp", jar.with_stem("parlour-classroom"), driver) == TRANSCRIPT


@pytest.mark.parametrize(
    ("kind", "times"),
    [("analyses", 250), ("sheets", 200), ("pictures", 2000), ("images", 300), ("tables", 500_000)],
)
def test_memory_stays_bounded_with_nothing_closed(launch, kind, times):
    peak = 0
    with subprocess.Popen([*launch, "Churn", kind, str(times)], stdin=subprocess.DEVNULL) as java:
        process = psutil.Process(java.pid)
        while java.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
    assert java.returncode == 0
    assert 20e6 < peak < 400e6


def test_class_loaders_work_side_by_side_and_can_be_collected(jar, classes):
    printed = run("java", "-Xcheck:jni", "-cp", classes, "Reload", jar, timeout=120)
    assert printed.splitlines() == ["Red 1", "Red 2", "collected", "Red 3"]


def test_several_jvms_unpack_at_once_and_mend_a_damaged_cache(launch, tmp_path):
    def drive(_=None):
        return run(*launch, f"-Dparlour.cache={tmp_path}", "TileDriver")

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(drive, range(6))) == [TRANSCRIPT] * 6
    (library,) = tmp_path.glob("*/*")
    assert WINDOWS or stat.S_IMODE(library.parent.stat().st_mode) == 0o700

    unpacked = library.stat().st_mtime_ns
    assert (drive(), library.stat().st_mtime_ns) == (TRANSCRIPT, unpacked)
    library.write_bytes(library.read_bytes()[:1000])
    assert drive() == TRANSCRIPT


def test_an_unusable_cache(launch, tmp_path):
    blocked, temporary = tmp_path / "a file", tmp_path / "temporary"
    blocked.touch()
    temporary.mkdir()
    env = os.environ | {"XDG_CACHE_HOME": str(blocked)}
    assert run(*launch, f"-Djava.io.tmpdir={temporary}", "TileDriver", env=env) == TRANSCRIPT
    # Windows cannot delete a library that is loaded.
    assert WINDOWS or list(temporary.iterdir()) == []
    with pytest.raises(AssertionError, match=r"cannot unpack parlour.*-Dparlour\.cache"):
        run(*launch, f"-Dparlour.cache={blocked}", "TileDriver")


def test_a_home_folder_that_the_locale_cannot_spell(launch):
    env = os.environ | {
        "LC_ALL": "C",
        "XDG_CACHE_HOME": "/nowhere/Zo\N{LATIN SMALL LETTER E WITH DIAERESIS}",
    }
    assert run(*launch, "TileDriver", env=env) == TRANSCRIPT


@pytest.fixture(scope="module")
def module_path(jar, tmp_path_factory):
    """The jar, and a module that uses java.desktop without requiring it."""
    folder = tmp_path_factory.mktemp("module")
    (folder / "module-info.java").write_text("module game { requires parlour; }")
    (folder / "Main.java").write_text("""
        package game;
        public class Main {
            public static void main(String[] arguments) {
                java.awt.image.BufferedImage back = parlour.Picture.ofBack().render(1);
                System.out.print(back.getWidth() == parlour.Picture.ofBack().getWidth());
            }
        }
    """)
    run(need("javac", "default-jdk"), "-p", jar, "-d", folder / "game", *folder.glob("*.java"))
    return f"{jar}{os.pathsep}{folder / 'game'}"


@pytest.mark.packaging
def test_jlink_makes_a_runtime(module_path, tmp_path):
    image = tmp_path / "image"
    run(need("jlink", "default-jdk"), "-p", module_path, "--add-modules", "game", "--output", image)
    assert run(image / "bin" / "java", "-m", "game/game.Main") == "true"


def test_the_flag_for_native_access_on_the_module_path(module_path):
    flag = "--enable-native-access=parlour"
    assert flag in MANUAL
    strict = [newer_java(), "--illegal-native-access=deny", "-p", module_path]
    assert run(*strict, flag, "-m", "game/game.Main") == "true"


@pytest.fixture(scope="module")
def repository(jar, tmp_path_factory):
    """The flag for a local Maven repository, into which the manual's command has put the jar."""
    folder = tmp_path_factory.mktemp("downloads")
    for path in jar.parent.glob("parlour*.jar"):
        shutil.copy(path, folder)
    shutil.copy(ROOT / "ffi-c" / "java" / "pom.xml", folder / "parlour.pom")
    # It lasts between runs, so that Maven's own plugins are downloaded only once.
    local = ROOT / "target" / "test-repository"
    shutil.rmtree(local / "parlour", ignore_errors=True)
    _, *arguments = shlex.split(re.search(r"^mvn install:install-file.*", MANUAL, re.M)[0])
    run(need("mvn", "maven"), "--batch-mode", f"-Dmaven.repo.local={local}", *arguments, cwd=folder)
    assert list(local.glob("parlour/parlour/*/*-sources.jar"))
    return f"-Dmaven.repo.local={local}"


@pytest.fixture
def project(tmp_path):
    sources = tmp_path / "src" / "main" / "java"
    sources.mkdir(parents=True)
    shutil.copy(ROOT / "examples" / "java" / "Wonders.java", sources)
    return tmp_path


@pytest.mark.packaging
def test_maven_finds_the_jar(repository, project):
    (project / "pom.xml").write_text(f"""
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>game</groupId><artifactId>game</artifactId><version>1</version>
          <properties>
            <maven.compiler.source>17</maven.compiler.source>
            <maven.compiler.target>17</maven.compiler.target>
          </properties>
          <dependencies>{snippet("xml")}</dependencies>
        </project>
    """)
    goals = [
        "compile",
        "org.codehaus.mojo:exec-maven-plugin:3.6.4:java",
        "-Dexec.mainClass=Wonders",
    ]
    printed = run(need("mvn", "maven"), "--batch-mode", "--quiet", repository, *goals, cwd=project)
    assert (DATA / "wonders.txt").read_text("utf-8") in printed


@pytest.mark.packaging
def test_gradle_finds_the_jar(repository, project):
    (project / "settings.gradle.kts").touch()
    (project / "build.gradle.kts").write_text(
        f'plugins {{ application }}\napplication {{ mainClass = "Wonders" }}\n{snippet("kotlin")}'
    )
    flags = ["--quiet", "--offline", "--no-daemon", repository]
    printed = run(need("gradle"), *flags, "run", cwd=project)
    assert (DATA / "wonders.txt").read_text("utf-8") in printed
