"""Compiles the library and the suites' inner loops with mypyc: all of them, or none.

HORIZON_BUILD chooses between the two builds in `tools/compiling`: `release` or `development`.
"""

import json
import os
import runpy
import sys
import sysconfig
from importlib import import_module
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

FORM = runpy.run_path("horizon/form.py")
IMPORTS = runpy.run_path("horizon/imports.py")
PACKAGE = Path("horizon")
BUILD = os.environ.get("HORIZON_BUILD") or "release"
if BUILD not in ("release", "development"):
    sys.exit(f"HORIZON_BUILD is {BUILD!r}; set it to release or development")

sys.path.insert(0, str(Path.cwd()))  # for `tools`, which pip's isolated build does not see

COMPILED = [
    *("java/*.py", "geometry/*.py", "blocks/**/*.py", "physics/**/*.py"),
    *("world/*.py", "world/storage/*.py", "world/collision/*.py", "world/building/**/*.py"),
    *("world/moving/*.py", "world/solids/frame.py"),
    *("parity/stream/*.py", "parity/suites/*/draw*.py", "parity/suites/*/answer*.py"),
]
NEVER_COMPILED = {"__init__.py", "errors.py", "schema.py", "loadout.py", "arrays.py"}
SOURCES = [
    path
    for pattern in COMPILED
    for path in sorted(PACKAGE.glob(pattern))
    if path.name not in NEVER_COMPILED
]


def source_digests() -> dict[str, str]:
    """Of the compiled modules and all that they import, since mypyc inlines imported constants."""
    modules = [".".join(path.with_suffix("").parts) for path in SOURCES]
    return {
        path.relative_to(PACKAGE.resolve()).as_posix(): FORM["source_digest"](path)
        for path in sorted(IMPORTS["files_imported_by"](modules))
    }


def extensions() -> list[Extension]:
    if os.environ.get("HORIZON_INTERPRETED", "0") not in ("", "0"):
        return []
    arguments = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    arguments += [f"--cache-dir=build/{BUILD}/types", *(path.as_posix() for path in SOURCES)]
    return import_module(f"tools.compiling.{BUILD}").extensions(arguments, f"build/{BUILD}")


class BuildAllOrNothing(build_ext):
    """Writes the manifest last. Without one, the package imports only its sources."""

    def finalize_options(self) -> None:
        if self.inplace:  # the two builds must not take each other's extensions for their own
            self.build_lib = f"build/{BUILD}/extensions"
        self.parallel = self.parallel or os.cpu_count()
        super().finalize_options()

    def run(self) -> None:
        manifest = Path("." if self.inplace else self.build_lib, PACKAGE, FORM["MANIFEST"])
        manifest.unlink(missing_ok=True)
        for leftover in [*manifest.parent.rglob("*.so"), *manifest.parent.rglob("*.pyd")]:
            leftover.unlink()  # Python would prefer it to a source that is no longer compiled
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            sys.stderr.write(f"Horizon will run interpreted, since compiling failed: {error}\n")
            self.extensions = []
        if self.extensions:
            built = [Path(self.get_ext_filename(each.name)) for each in self.extensions]
            record = {
                "build": BUILD,
                "suffix": sysconfig.get_config_var("EXT_SUFFIX"),
                "sources": DIGESTS,
                "extensions": [path.relative_to(PACKAGE).as_posix() for path in built],
            }
            manifest.write_text(json.dumps(record, indent=1))

    def build_extensions(self) -> None:
        flags = FORM["COMPILE_FLAGS"]["msvc" if self.compiler.compiler_type == "msvc" else "unix"]
        for extension in self.extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
        import_module(f"tools.compiling.{BUILD}").prepare(self)
        super().build_extensions()


DIGESTS = source_digests()  # taken first, so that an edit during the build leaves it stale

setup(
    packages=[*find_packages(include=["horizon*"]), "horizon.oracle", "horizon.corpora"],
    package_dir={"horizon": "horizon", "horizon.oracle": "oracle", "horizon.corpora": "corpora"},
    package_data={
        "": ["py.typed", "*.pyi", "*.html"],
        "horizon.audit": ["page_parts/*"],
        "horizon.oracle": ["**"],
        "horizon.corpora": ["**"],
    },
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildAllOrNothing},
)
