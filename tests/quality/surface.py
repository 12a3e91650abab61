"""Prints, as JSON, all that programs may rely on: names, parameters, flags and operations.

Run it interpreted. With `released/surface.json` on its input it describes the same names, as they
are today; at a release, `--all` describes everything on the API page.
"""

import importlib
import inspect
import json
import pkgutil
import re
import subprocess
import sys
from enum import Enum

import typer

from horizon.cli import app

HARNESS = [
    *("horizon.parity.oracles.choose", "horizon.parity.suites.select"),
    *("horizon.parity.runner.run", "horizon.parity.runner.record", "horizon.parity.runner.Options"),
    *("horizon.parity.session.Session", "horizon.HorizonError"),
]


def documented_names():
    from tools.pages import api as pages  # noqa: PLC0415

    yield from HARNESS
    for package in (importlib.import_module(f"horizon.{name}") for name in pages.PACKAGES):
        for name in package.__all__:
            if name not in pages.HANDED_OUT:  # users never call those constructors
                yield f"{package.__name__}.{name}"
            if inspect.isclass(thing := getattr(package, name)):
                ours = [each for each in thing.__mro__ if each.__module__.startswith("horizon")]
                members = {each for owner in ours for each in vars(owner) if each[0] != "_"}
                members -= {
                    w for each in ours for w in pages.INTERNAL.get(each.__name__, "").split()
                }
                yield from (f"{package.__name__}.{name}.{each}" for each in sorted(members))


def described(name):
    """A word for each parameter, base class or value, or None if the name is gone."""
    try:
        thing = pkgutil.resolve_name(name)
    except (AttributeError, ImportError):
        return None
    if isinstance(thing, Enum):
        return [repr(thing.value)]
    if inspect.isclass(thing) and issubclass(thing, Exception | Enum):
        return [f"is {each.__name__}" for each in thing.__mro__[1:]]
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)):
        return []
    words = []
    for place, each in enumerate(inspect.signature(thing).parameters.values()):
        if each.kind is not each.KEYWORD_ONLY:
            words.append(f"{each.name} is at {place}")
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            words.append(f"needs {each.name}")
        else:
            words.append(f"{each.name}={'...' if callable(each.default) else repr(each.default)}")
    return words


def commands():
    for name, command in typer.main.get_command(app).commands.items():
        yield f"$ horizon {name}", [flag for each in command.params for flag in each.opts]


def operations():
    command = [sys.executable, "-m", "horizon", "suites", "--json"]
    listing = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    for suite in listing["suites"]:
        for each in suite["operations"]:
            yield (
                f"{suite['name']}/{each['name']}",
                [
                    f"{word} is at {i}"
                    for i, word in enumerate(re.findall(r"(\w+):", each["arguments"]))
                ],
            )


if __name__ == "__main__":
    names = documented_names() if "--all" in sys.argv else json.load(sys.stdin)
    surface = {name: described(name) for name in names if name.startswith("horizon.")}
    surface |= dict(commands()) | dict(operations())
    rows = (f" {json.dumps(name)}: {json.dumps(words)}" for name, words in surface.items())
    print("{\n" + ",\n".join(rows) + "\n}")
