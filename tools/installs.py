"""`make installs`: installs the last commit as users do, outside the checkout, and runs it."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from horizon import paths

NEWEST_PYTHON = "3.15"
_SOME_SUITES = ("java", "face-support", "black-box")
"""A compiled copy runs every suite. These show that a slower one finds its files."""
_SCRIPTS = "Scripts" if os.name == "nt" else "bin"
_CLEAN = {
    name: value for name, value in os.environ.items() if not name.startswith(("HORIZON", "PYTHON"))
}


def run(*words: object, cwd: object = ".", **environment: str) -> str:
    command = [str(word) for word in words]
    done = subprocess.run(
        command, cwd=str(cwd), env=_CLEAN | environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"`{' '.join(command)}` failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(folder: Path, python: object, source: object, **environment: str) -> Path:
    """Installs into a new environment inside `folder`."""
    run(python, "-m", "venv", folder / "venv")
    pip = (folder / "venv" / _SCRIPTS / "python", "-m", "pip")
    run(*pip, "install", "--no-compile", source, **environment)
    return folder


def check(folder: Path, form: str, suites: tuple[str, ...] = ()) -> None:
    """The copy in `folder` must run the main job and the README's example."""
    scripts = folder / "venv" / _SCRIPTS
    result = run(scripts / "horizon", "parity", *suites, "--quick", "--json", cwd=folder)
    outcomes = json.loads(result)["suites"]
    (found,) = {each["report"]["environment"]["form"] for each in outcomes}
    readme = (paths.project() / "README.md").read_text(encoding="utf-8")
    example, shown = re.findall(r"(?s)```python\n(.*?)```\s*```text\n(.*?)```", readme)[0]
    printed = run(scripts / "python", "-c", example, cwd=folder)
    typed = any(folder.glob("venv/**/horizon/py.typed"))
    if (found, printed, typed) != (form, shown, True):
        sys.exit(f"{folder.name}: the form is {found}, py.typed {typed}, the example:\n{printed}")
    print(f"{folder.name}: {len(outcomes)} suites match, {found}", flush=True)


def from_wheel(root: Path, *, compiled: bool) -> None:
    run("git", "clone", "--quiet", paths.project(), root / "clone")
    build = f"from setuptools import build_meta; build_meta.build_sdist({str(root)!r})"
    run(sys.executable, "-c", build, cwd=root / "clone", HORIZON_INTERPRETED="1")
    (sdist,) = root.glob("*.tar.gz")
    pip = (sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir")
    run(*pip, "--wheel-dir", root, sdist, **({} if compiled else {"CC": "no-such-compiler"}))
    (wheel,) = root.glob("*.whl")
    folder = root / "wheel, in ein schönes Verzeichnis 方块"
    install(folder, sys.executable, wheel)
    if compiled:
        check(folder, "compiled")
    else:
        check(folder, "interpreted", _SOME_SUITES)


def from_git(root: Path) -> None:
    prefix = root / "python" / NEWEST_PYTHON
    run(sys.executable, "-m", "horizon.parity.game.jvm.conda", f"python={NEWEST_PYTHON}", prefix)
    python = prefix / ("python" if os.name == "nt" else "bin/python")
    url = f"git+{paths.project().as_uri()}"
    folder = root / f"git URL, on Python {NEWEST_PYTHON}"
    check(install(folder, python, url, HORIZON_INTERPRETED="1"), "interpreted", _SOME_SUITES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-compile", action="store_true", help="build as with no C compiler")
    ways = (partial(from_wheel, compiled=not parser.parse_args().no_compile), from_git)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as threads:
        for each in [threads.submit(way, Path(scratch)) for way in ways]:
            each.result()


if __name__ == "__main__":
    main()
