"""Puts docstrings into the C that mypyc writes, so that `help` shows them.

mypyc drops them and has no option to keep them, and a compiled function's cannot be set later.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

_MODULE = re.compile(r'PyModuleDef_HEAD_INIT,\s+"(horizon[\w.]+)"')
_SIGNATURE = r'PyDoc_STR\((?P<old>NULL|"(?:[^"\\]|\\.)*")'

# In each, `name` is the C name of something, and `old` is what stands in place of its docstring.
_PLACES = [
    re.compile(r"\(PyCFunction\)CPyPy_(?P<name>\w+),\s+[\w |]+, " + _SIGNATURE),
    re.compile(r"CPyType_(?P<name>\w+)_template_ = \{[^}]+\.tp_doc = " + _SIGNATURE),
    re.compile(r"\(getter\)(?P<name>\w+),\s+(?:NULL|\(setter\)\w+),\s+(?P<old>NULL), NULL\}"),
    re.compile(
        r"= (?P<old>\S+); /\* 'mypyc filler docstring' \*/(?=.*?CPyType_(?P<name>\w+) = )", re.S
    ),
]


def documented(code: str) -> str:
    """The C, with the docstrings of the modules that it defines."""
    docstrings = dict(pair for name in _MODULE.findall(code) for pair in _by_c_name(name))
    for place in _PLACES:
        code = place.sub(lambda match: _filled(match, docstrings), code)
    return code


def _by_c_name(module: str) -> Iterator[tuple[str, str]]:
    """Each docstring under every name that mypyc may choose: it uses as few packages as will do."""
    parts = module.split(".")
    tree = ast.parse(Path(*parts).with_suffix(".py").read_bytes())
    for name, node in _definitions(tree):
        if docstring := ast.get_docstring(node):
            for start in range(len(parts) + 1):
                yield "___".join([*parts[start:], name]), docstring


def _definitions(tree: ast.Module) -> Iterator[tuple[str, ast.ClassDef | ast.FunctionDef]]:
    for node in tree.body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name, node
        if isinstance(node, ast.ClassDef):
            for member in (each for each in node.body if isinstance(each, ast.FunctionDef)):
                yield f"{node.name}___{member.name}", member  # as a method
                yield f"{node.name}_get_{member.name}", member  # as a property
                yield f"{member.name}_{node.name}_obj", member  # as a method of an enum


def _filled(match: re.Match[str], docstrings: dict[str, str]) -> str:
    if match["name"] not in docstrings:
        return match[0]
    text = '"' + "".join(f"\\{byte:03o}" for byte in docstrings[match["name"]].encode()) + '"'
    if match["old"].startswith('"'):
        text = f"{match['old']} {text}"  # after the signature
    elif match["old"] != "NULL":
        text = f"PyUnicode_FromString({text})"  # of an enum, which is built as Python builds it
    start, end = match.span("old")
    return match.string[match.start() : start] + text + match.string[end : match.end()]
