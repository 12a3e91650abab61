"""The build for working on Horizon: each module is a unit, so an edit recompiles only itself."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

import mypyc
from mypyc.analysis.attrdefined import detect_undefined_bitmap
from mypyc.build import write_file
from setuptools import Extension, modified
from setuptools.command.build_ext import build_ext

from tools.compiling.docstrings import documented
from tools.compiling.module_bodies import with_plain_bodies


def extensions(arguments: list[str], folder: str) -> list[Extension]:
    """Generate C for the modules that have changed, to be optimised only lightly."""
    _restore_bitmaps_of_cached_classes()
    units: list[Extension] = _from_source("mypyc.build").mypycify(
        arguments,
        target_dir=folder,
        separate=True,
        include_runtime_files=False,
        opt_level="1",
        debug_level="0",
    )
    return units


def prepare(build: build_ext) -> None:
    """Add the docstrings, and compile once the runtime that every unit lists after its source."""
    units = [each for each in build.extensions if len(each.sources) > 1]
    runtime = units[0].sources[1:]
    objects = build.compiler.object_filenames(runtime, output_dir=build.build_temp)
    if modified.newer_pairwise(runtime, objects)[0]:
        build.compiler.compile(
            runtime,
            build.build_temp,
            include_dirs=units[0].include_dirs,
            extra_postargs=units[0].extra_compile_args,
        )
    for unit in units:
        # The original stays as mypyc wrote it, or every build would compile everything again.
        original = Path(unit.sources[0])
        copy = str(original.with_suffix(".documented.c"))
        write_file(copy, with_plain_bodies(documented(original.read_text(encoding="utf-8"))))
        unit.sources, unit.extra_objects = [copy], objects


def _restore_bitmaps_of_cached_classes() -> None:
    """mypyc 2.5 does not cache which floats of a class may be unset, and then fails on them."""
    emitter: Any = _from_source("mypyc.codegen.emitmodule")
    load = emitter.load_scc_from_cache

    def load_with_bitmaps(*arguments: Any) -> Any:
        modules = load(*arguments)
        for module in modules.values():
            for each in module.classes:
                detect_undefined_bitmap(each, set())
        return modules

    emitter.load_scc_from_cache = load_with_bitmaps


def _from_source(name: str) -> ModuleType:
    """Import a module of mypyc interpreted, as its compiled form cannot be patched."""
    file = Path(mypyc.__file__).parent.parent.joinpath(*name.split(".")).with_suffix(".py")
    spec = spec_from_file_location(name, file)
    assert spec
    assert spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    package, _, own_name = name.rpartition(".")
    setattr(sys.modules[package], own_name, module)  # which held the compiled form
    return module
