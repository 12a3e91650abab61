"""Writes a short program that makes a fixture's calls through the public API.

It is the suite's own answer function, with each line that it writes turned into a `print`. So the
program cannot drift from what was compared, and a new operation has one at once.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable
from typing import Any

from horizon.parity.model.fixture import Fixture
from horizon.parity.model.json_form import world_in
from horizon.parity.repro.checker import Answers
from horizon.parity.repro.literals import Source
from horizon.parity.repro.run_program import is_run, written_run
from horizon.parity.views.mismatches import parting_lines
from horizon.parity.views.text import WIDTH, harmless
from horizon.versions import TARGET
from horizon.world import Entity

_HARNESS = "horizon.parity"
_WRITERS = f"{_HARNESS}.suites.geometry.answer_values"
"""The module of the functions that write one value. Python prints such a value well enough."""


def program(answers: Answers) -> str:
    """The program's text. The library must be running interpreted."""
    fixture, minecraft = answers.fixture, answers.minecraft or TARGET
    source, objects = Source(fixture.registry, minecraft), fixture.objects(minecraft)
    if is_run(objects):
        helpers, body = written_run(source, objects)
    else:
        helpers, body = _rewritten_answer(fixture, source, objects)
    statements = [line for each in source.statements for line in _folded(each)]
    parts = [_comment(answers), source.header(), *helpers, statements, body]
    text = "\n\n".join("\n".join(part).strip("\n") for part in parts if part)
    return text + "\n"


def _rewritten_answer(
    fixture: Fixture, source: Source, objects: dict[str, Any]
) -> tuple[list[list[str]], list[str]]:
    """Add the arguments to `source`. Returns the answer function's helpers, and its body."""
    scenes = {name: each for name, each in objects.items() if world_in(each) not in (None, each)}
    function = _Rewriter(fixture.operation.function, source, objects, scenes)
    body = [ast.unparse(each) for each in function.definition.body]

    declared = zip(fixture.operation.arguments.fields.items(), fixture.values, strict=True)
    for (name, kind), value in declared:
        if isinstance(thing := objects[name], Entity):
            source.assign(name, source.constructed(thing), thing)
        elif name not in scenes:
            source.assign(name, source.declared(kind, value, thing))
    for name, thing in function.needed.items():
        source.assign(name, source.of(thing))
    return function.helpers, body


def _folded(statement: str) -> list[str]:
    """A long statement over several lines, broken only after commas, which are inside brackets."""
    lines = [""]
    for piece in re.split(r"(?<=,) ", statement):
        if lines[-1] and len(lines[-1]) + len(piece) >= WIDTH:
            lines.append(" " * 7)
        lines[-1] += f" {piece}" if lines[-1] else piece
    return lines


def _comment(answers: Answers) -> list[str]:
    lines = [answers.fixture.id]
    if mismatch := answers.mismatch:
        lines += [f"{name} answered: {line}" for name, line in parting_lines(mismatch)]
    return [f"# {part}" for line in lines for part in textwrap.wrap(harmless(line), WIDTH - 2)]


class _Rewriter(ast.NodeTransformer):
    """Turns one function of a suite into plain Python, and gathers what it needs."""

    def __init__(
        self,
        function: Callable[..., Any],
        source: Source,
        objects: dict[str, Any],
        scenes: dict[str, Any],
    ) -> None:
        self.function, self.source, self.objects, self.scenes = function, source, objects, scenes
        self.helpers: list[list[str]] = []
        self.needed: dict[str, Any] = {}
        """The values that the program must assign before the function's body."""
        (tree,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
        assert isinstance(tree, ast.FunctionDef)
        supplied = {"minecraft": source.minecraft, "registry": source.registry}
        if objects:
            self.needed = {a.arg: supplied[a.arg] for a in tree.args.args if a.arg in supplied}
        self.locals = set(function.__code__.co_varnames + function.__code__.co_cellvars)
        self.definition: ast.FunctionDef = self.visit(tree)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        node.body, node.returns = node.body[ast.get_docstring(node) is not None :], None
        node.args.args = [ast.arg(each.arg) for each in node.args.args if each.arg != "out"]
        self.generic_visit(node)
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], self.visit(node.value), lineno=0)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        if "tally" in ast.unparse(node.value).partition("(")[0]:
            return None
        if (values := self._written(node.value)) is None:
            return self.generic_visit(node)
        return ast.Expr(ast.Call(ast.Name("print"), [self.visit(each) for each in values], []))

    def visit_If(self, node: ast.If) -> ast.AST | None:
        self.generic_visit(node)
        return node if node.body else None

    def visit_Try(self, node: ast.Try) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        only_counted = all(isinstance(each.body[0], ast.Raise) for each in node.handlers)
        return node.body + node.orelse if only_counted and not node.finalbody else node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant(node.value.decode()) if isinstance(node.value, bytes) else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if isinstance(node.func, ast.Attribute) and node.func.attr == "encode":
            visited: ast.AST = self.visit(node.func.value)
            return visited
        if isinstance(node.func, ast.Attribute) and ast.unparse(node.func.value) in self.scenes:
            given = [self.objects[ast.unparse(each)] for each in node.args]
            scene = self.scenes[ast.unparse(node.func.value)]
            return self._known(node.func.attr, getattr(scene, node.func.attr)(*given))
        node.args = [each for each in node.args if ast.unparse(each) != "out"]
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if (owner := ast.unparse(node.value)) in self.scenes:
            return self._known(node.attr, getattr(self.scenes[owner], node.attr))
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        name, known = node.id, self.function.__globals__
        if name in self.locals or name not in known or name in self.source.names:
            return node
        self.source.names.add(name)
        thing = known[name]
        if inspect.isfunction(thing) and thing.__module__.startswith(_HARNESS):
            helper = _Rewriter(thing, self.source, {}, {})
            self.helpers += [*helper.helpers, [ast.unparse(helper.definition)]]
            self.needed |= helper.needed
        elif callable(thing) or inspect.ismodule(thing):
            self.source.imported(thing, name)
        else:
            is_words = isinstance(thing, list) and all(isinstance(each, bytes) for each in thing)
            self.needed[name] = [each.decode() for each in thing] if is_words else thing
        return node

    def _known(self, name: str, thing: object) -> ast.AST:
        """A scene is no part of the library, so the program has what the scene would have given."""
        name = "world" if world_in(thing) else name
        self.needed[name] = thing
        return ast.Name(name)

    def _written(self, node: ast.expr) -> list[ast.expr] | None:
        """The values that an expression writes to `out`, or None if it is not of that kind."""
        match node:
            case ast.Name("out"):
                return []
            case ast.Call(ast.Attribute(first, _), rest):
                pass
            case ast.Call(ast.Name(name), [first, *rest]) if self._is_writer(name):
                pass
            case _:
                return None
        before = self._written(first)
        return None if before is None else before + rest

    def _is_writer(self, name: str) -> bool:
        return getattr(self.function.__globals__.get(name), "__module__", "") == _WRITERS
