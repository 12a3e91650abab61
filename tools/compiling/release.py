"""The build for users: one extension, whose C is sorted into a few files by how often it runs."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mypyc.build import mypycify, write_file
from setuptools import Extension, modified
from setuptools.command.build_ext import build_ext

from tools.compiling.docstrings import documented
from tools.compiling.free_lists import lengthened
from tools.compiling.inlining import inlined
from tools.compiling.module_bodies import with_plain_bodies

_FLAGS = {"library": ["-O3"], "harness": ["-O2"], "entries": ["-O1"]}
"""For each C file, longest job first, how hard a Unix compiler works on it."""

_OUTSIDE_THE_HOT_LOOPS = re.compile(r"___(parity|building|importer|items|click)")
_ENTRY = re.compile(r"^PyObject \*CPyPy_\w+\([^\n]*\{$.*?^\}$", re.M | re.S)
"""Such a function unpacks the arguments of a call from Python."""
_WHOLE = "__native__compiled.c"
"""This has the constants of all modules, and the code that imports the extension."""
_PRELUDE = Path(__file__).with_name("prelude.h")


def extensions(arguments: list[str], folder: str) -> list[Extension]:
    """Generate C for all modules together.

    Only then does mypyc drop the test that an attribute is set from every read.
    """
    generated: list[Extension] = mypycify(
        arguments,
        target_dir=folder,
        group_name="horizon._compiled",
        multi_file=True,
        debug_level="0",
    )
    return generated


def prepare(build: build_ext) -> None:
    """Compile the main extension's files side by side, since setuptools would take them in turn."""
    main = build.extensions[0]
    sources = [Path(each) for each in main.sources]
    folder = next(each.parent for each in sources if each.name == _WHOLE)  # it has the headers

    def compiled(name: str, code: str) -> str:
        source = str(folder / f"{name}.c")
        effort = [] if build.compiler.compiler_type == "msvc" else _FLAGS[name]
        flags = [*main.extra_compile_args, *effort]
        write_file(source, f"/* {' '.join(flags)} */\n{code}")  # so that new flags make it stale
        (target,) = build.compiler.object_filenames([source], output_dir=build.build_temp)
        if build.force or modified.newer_group([source, *folder.glob("*.h")], target):
            build.compiler.compile(
                [source], build.build_temp, include_dirs=main.include_dirs, extra_postargs=flags
            )
        return str(target)

    files = _sorted_into_files(sources)
    with ThreadPoolExecutor(build.parallel) as pool:
        main.extra_objects = list(pool.map(compiled, files, files.values()))
    main.sources, main.depends = [], [*main.depends, *main.extra_objects]


def _sorted_into_files(sources: list[Path]) -> dict[str, str]:
    """What calls what often must share a file, for the compiler to inline it."""
    parts = {name: [_PRELUDE.read_text(encoding="utf-8")] for name in _FLAGS}
    for source in sources:
        code = inlined(lengthened(documented(source.read_text(encoding="utf-8"))))
        parts["entries"] += _ENTRY.findall(code)
        parts[_file_for(source)].append(with_plain_bodies(_ENTRY.sub("", code)))
    return {name: "\n".join(pieces) for name, pieces in parts.items()}


def _file_for(source: Path) -> str:
    if source.name == _WHOLE:
        return "entries"
    return "harness" if _OUTSIDE_THE_HOT_LOOPS.search(source.name) else "library"
