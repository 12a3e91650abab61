"""Makes a Python program a candidate that speaks protocol 2. It needs only the standard library.

    engine = Engine("mine")

    @engine.answers("geometry/sincos")
    def sincos(radians):
        return {"line": "sincos", "sin": ..., "cos": ...}

    engine.serve()

You may copy this file into a project that does not install Horizon.
"""

import inspect
import json
import math
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from types import SimpleNamespace
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])
_SPECIAL = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}


class UnsupportedError(Exception):
    """Raise this, with a reason, for a fixture that your implementation does not model."""


class Engine:
    """An implementation under test: its name, and a function for each operation that it offers."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._functions: dict[str, Callable[..., Any]] = {}
        self._offers: dict[str, dict[str, list[str]]] = {}

    def answers(
        self, *operations: str, leaves_out: Iterable[str] = ()
    ) -> Callable[[_Function], _Function]:
        """Register a function, which returns one line of the answer, or returns or yields several.

        It is given those that it names of the arguments, `blocks`, `minecraft` and `operation`.
        A record has its fields as attributes. `leaves_out` lists `reads`, LABEL or LABEL.FIELD.
        """
        parts = list(leaves_out)

        def register(function: _Function) -> _Function:
            for each in operations:
                self._functions[each], self._offers[each] = function, {"leaves_out": parts}
            return function

        return register

    def greeting(self) -> str:
        """The first line that a candidate writes."""
        return json.dumps({"candidate": 2, "name": self.name, "operations": self._offers})

    def reply(self, line: str) -> str:
        """The reply to one request. An exception is an answer too, though seldom the right one."""
        request = json.loads(line)
        given = request | request["arguments"]
        function = self._functions[request["operation"]]
        wanted = inspect.signature(function).parameters
        try:
            answer = function(**{name: _decoded(given[name]) for name in wanted if name in given})
            lines = [answer] if isinstance(answer, dict) else list(answer)  # it may be a generator
        except UnsupportedError as error:
            return json.dumps({"unsupported": str(error)})
        except Exception as error:
            lines = [{"line": "error", "exception": type(error).__name__}]
        return json.dumps({"lines": _encoded(lines)})

    def serve(self) -> None:
        """Talk with Horizon on stdin and stdout. Whatever your code prints goes to stderr."""
        replies = sys.stdout
        sys.stdin.readline()
        print(self.greeting(), file=replies, flush=True)
        with redirect_stdout(sys.stderr):
            for line in sys.stdin:
                print(self.reply(line), file=replies, flush=True)


def parse_state(name: str) -> tuple[str, dict[str, str]]:
    """A state's block without its namespace, and its properties."""
    block, _, properties = name.removeprefix("minecraft:").removesuffix("]").partition("[")
    return block, dict(pair.split("=") for pair in properties.split(",") if pair)


def _decoded(value: Any) -> Any:
    if isinstance(value, dict):
        return SimpleNamespace(**{name: _decoded(each) for name, each in value.items()})
    if isinstance(value, list):
        return [_decoded(each) for each in value]
    return _SPECIAL.get(value, value) if isinstance(value, str) else value


def _encoded(value: Any) -> Any:
    """A record may be a dict, anything iterable, or an object with its fields as attributes."""
    if hasattr(value, "tolist"):  # NumPy's float32, integers and flags are none of Python's own
        value = value.tolist()
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        return {name: _encoded(each) for name, each in value.items()}
    return [*map(_encoded, value)] if isinstance(value, Iterable) else _encoded(vars(value))
