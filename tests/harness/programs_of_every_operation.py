"""Writes and runs the program of some fixtures of every operation, and prints each that is wrong.

It is a script, since programs can only be written by the interpreted library.
"""

import sys
from contextlib import redirect_stdout
from io import StringIO

from horizon.blocks import bundled_registry
from horizon.parity import suites
from horizon.parity.model.arguments import FLAG, Real
from horizon.parity.model.differences import leaves
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.fixture import from_corpus
from horizon.parity.repro.checker import Answers
from horizon.parity.repro.programs import program

PRINTED_AS_A_SHAPE = ("shape", "axis", "box")


def problem(fixture):
    """The program must print every number and flag that the fixture's answer has, in order."""
    ours = fixture.answer("26.1.2")
    text = program(Answers(fixture, ours, {}, Evidence.RECORDED, "26.1.2"))
    printed, raised = StringIO(), None
    try:
        with redirect_stdout(printed):
            exec(text, {})
    except Exception as error:
        raised = error
    lines = fixture.lines(ours)
    if raised and (lines[-1].label != "error" or isinstance(raised, NameError | SyntaxError)):
        return f"{text}raised {raised!r}"
    rest = printed.getvalue()
    for line in lines:
        for leaf in [] if line.is_read or line.label in PRINTED_AS_A_SHAPE else leaves(line):
            if leaf.kind is FLAG or isinstance(leaf.kind, Real):
                wanted = leaf.value.title() if leaf.kind is FLAG else repr(leaf.value)
                if wanted not in rest:
                    return f"{text}printed {printed.getvalue()[:2000]}without {line.label} {wanted}"
                rest = rest.partition(wanted)[2]
    return None


for suite in suites.select(sys.argv[1:]):
    registry = bundled_registry() if suite.needs_registry else None
    for operation in suite.available("26.1.2"):
        size = operation.corpus(registry).size
        fixtures = [from_corpus(suite, operation, i, registry) for i in (1, size // 3, size - 2)]
        if wrong := next(filter(None, map(problem, fixtures)), None):
            print(wrong, end="\n\n")
