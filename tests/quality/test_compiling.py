"""The steps of the builds, which depend on how mypyc works and on the C that it writes."""

import importlib
import os
import re
import subprocess
import sys
from functools import reduce

import pytest
from conftest import ROOT
from mypyc.build import mypycify

from tools.compiling.free_lists import lengthened
from tools.compiling.inlining import INLINED, inlined
from tools.compiling.module_bodies import with_plain_bodies

SOURCE = """
from typing import final
from mypy_extensions import i64, mypyc_attr

@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Cell:
    def __init__(self, x: i64) -> None:
        self.x = float(x)

def floor_int(x: float) -> i64:
    return int(x).bit_length()
"""


@pytest.fixture(scope="module")
def code(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mypyc")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name, text in {"integers": SOURCE, "other": ""}.items():
            (folder / f"{name}.py").write_text(text)
        mypycify(["--config-file=", "integers.py", "other.py"], multi_file=True)
    return (folder / "build" / "__native_integers.c").read_text()


def test_a_free_list_is_lengthened(code):
    assert re.search(r"Cell_free_instance\b", code)
    assert not re.search(r"Cell_free_instance\b", lengthened(code))


def test_the_body_of_a_module_is_not_optimised(code):
    assert with_plain_bodies(code).count("optnone") == 1


def test_functions_and_conversions_are_inlined(code):
    changed = inlined(code)
    assert changed.count("HORIZON_INLINE") == 1
    prelude = (ROOT / "tools" / "compiling" / "prelude.h").read_text()
    assert set(re.findall(r"inline_\w+", changed)) == set(re.findall(r"inline_\w+", prelude))


@pytest.mark.parametrize(("module", "names"), INLINED.items(), ids=INLINED)
def test_every_function_to_inline_exists(module, names):
    files = [each.relative_to(ROOT) for each in (ROOT / "horizon").rglob(f"{module}.py")]
    found = [importlib.import_module(".".join(each.with_suffix("").parts)) for each in files]
    for name in names:
        paths = [
            reduce(lambda at, part: getattr(at, part, None), name.split("."), m) for m in found
        ]
        assert any(paths), name


def test_a_development_build_redoes_a_module_that_reads_a_cached_class(tmp_path):
    (tmp_path / "cells.py").write_text(SOURCE)
    program = (
        "from tools.compiling.development import extensions\n"
        "extensions(['--config-file=', 'cells.py', 'reader.py'], 'build')"
    )
    for name in ("first", "second_edit"):
        reader = f"from cells import Cell\ndef {name}(cell: Cell) -> float:\n    return cell.x\n"
        (tmp_path / "reader.py").write_text(reader)
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=environment, check=True)
    assert "second_edit" in (tmp_path / "build" / "__native_reader.c").read_text()
