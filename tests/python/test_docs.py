"""Runs the manual's snippets. Those of one page and language make one program."""

import re
import sys

import pytest

from support import ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def snippets(language):
    for page in PAGES:
        blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)
        if blocks:
            yield pytest.param("\n".join(blocks), id=page.stem)


@pytest.mark.parametrize("code", list(snippets("python")))
def test_python(code, tmp_path):
    (tmp_path / "snippet.py").write_text(code)
    printed = run(sys.executable, "snippet.py", cwd=tmp_path).splitlines()
    for shown in re.findall(r"^\s*print\(.*\) +# (.*)", code, re.M):
        assert shown in printed


@pytest.mark.parametrize("code", list(snippets("c")))
def test_c(code, tmp_path, compile_c, valgrind):
    source = tmp_path / "snippet.c"
    source.write_text(f"#include <parlour.h>\n#include <stdio.h>\nint main(void) {{\n{code}}}\n")
    assert valgrind(compile_c(source))


@pytest.mark.parametrize("code", list(snippets("java")))
def test_java(code, tmp_path, java):
    source = tmp_path / "Main.java"
    start = "import parlour.*; class Main { public static void main(String[] a) throws Exception {"
    source.write_text(f"{start}\n{code}}}}}\n")
    assert run(*java, source, cwd=tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
