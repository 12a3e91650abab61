"""The manual's examples are run, its links followed, and its generated pages made again."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"(?s)```python\n(.*?)```(?:\s*```text\n(.*?)```)?")


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [each for each in PAGES if EXAMPLE.search(read(each))], ids=lambda page: page.name
)
def test_examples_print_what_is_shown(page, capsys):
    names = {}
    for code, shown in EXAMPLE.findall(read(page)):
        exec(code, names)
        assert capsys.readouterr().out == shown


@pytest.mark.skipif(not (shutil.which("cc") and shutil.which("node")), reason="needs cc and Node")
def test_a_first_report_for_an_outsider(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "HORIZON_HOME": str(tmp_path / ".local")}
    steps = re.findall(
        r"(?m)^ *\$ (.*)\n((?:(?! *(?:\$ |```)).*\n)*)", read(ROOT / "docs/candidates.md")
    )
    assert len(steps) == 4
    for command, shown in steps:
        printed = subprocess.check_output(
            command, shell=True, cwd=tmp_path, env=environment, text=True
        )
        assert all(line.strip() in printed for line in shown.splitlines() if line.strip() != "...")


@pytest.mark.parametrize("page", ["README.md", "docs/files.md"])
def test_the_example_build_is_audited_as_shown(page, horizon):
    shutil.copytree(ROOT / "examples", horizon.folder / "examples")
    command, shown = re.search(r"\$ horizon (audit .*)\n([^`]*)```", read(ROOT / page)).groups()
    assert horizon(*command.split(), status=1) == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", read(page)):
        target = page.parent / name if name else page
        assert target.exists()
        headings = re.findall(r"(?m)^#+ (.*)", read(target)) if anchor else []
        assert anchor in ["", *(each.lower().replace(" ", "-") for each in headings)]


def test_generated_pages_are_current():
    command, environment = (
        [sys.executable, "-m", "tools.pages", "--check"],
        {"HORIZON_INTERPRETED": "1"},
    )
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, b"")
