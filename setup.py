"""Compiles the library and the suites' inner loops with mypyc: all of them, or none."""

import json
import os
import runpy
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

FORM = runpy.run_path("horizon/form.py")
PACKAGE = Path("horizon")

COMPILED = [
    *("java/*.py", "geometry/*.py", "blocks/**/*.py", "world/*.py", "world/storage/*.py"),
    *("world/collision/*.py", "world/solids/frame.py"),
    *("parity/stream/*.py", "parity/suites/*/draw*.py", "parity/suites/*/answer*.py"),
]
NEVER_COMPILED = {"__init__.py", "errors.py", "schema.py", "arrays.py"}
SOURCES = [
    path
    for pattern in COMPILED
    for path in sorted(PACKAGE.glob(pattern))
    if path.name not in NEVER_COMPILED
]
DIGESTS = {
    path.relative_to(PACKAGE).as_posix(): FORM["source_digest"](path)
    for path in [PACKAGE / "form.py", *SOURCES]
}


def extensions() -> list[Extension]:
    if os.environ.get("HORIZON_INTERPRETED", "0") not in ("", "0"):
        return []
    from mypyc.build import mypycify  # noqa: PLC0415 - not needed for a plain install

    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    # As one unit: only then does mypyc drop the test that an attribute is set from every read.
    files = [path.as_posix() for path in SOURCES]
    return mypycify([*options, *files], group_name="horizon._compiled", debug_level="0")


class BuildAllOrNothing(build_ext):
    """Writes the manifest last. Without one, the package imports only its sources."""

    def run(self) -> None:
        manifest = Path("." if self.inplace else self.build_lib, PACKAGE, FORM["MANIFEST"])
        manifest.unlink(missing_ok=True)
        self.parallel = self.parallel or os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            sys.stderr.write(f"Horizon will run interpreted, since compiling failed: {error}\n")
            self.extensions = []
        if self.extensions:
            built = [Path(self.get_ext_filename(each.name)) for each in self.extensions]
            record = {
                "suffix": sysconfig.get_config_var("EXT_SUFFIX"),
                "sources": DIGESTS,
                "extensions": [path.relative_to(PACKAGE).as_posix() for path in built],
            }
            manifest.write_text(json.dumps(record, indent=1))

    def build_extensions(self) -> None:
        flags = FORM["COMPILE_FLAGS"]["msvc" if self.compiler.compiler_type == "msvc" else "unix"]
        for extension in self.extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
        super().build_extensions()


setup(
    packages=[*find_packages(include=["horizon*"]), "horizon.oracle", "horizon.corpora"],
    package_dir={"horizon": "horizon", "horizon.oracle": "oracle", "horizon.corpora": "corpora"},
    package_data={"": ["py.typed", "*.html"], "horizon.oracle": ["**"], "horizon.corpora": ["**"]},
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildAllOrNothing},
)
