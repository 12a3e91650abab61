"""The suites page: each operation's arguments and answer, with a real example of both."""

import json
from collections.abc import Iterator
from typing import Any

from horizon.blocks import bundled_registry
from horizon.parity import suites
from horizon.parity.model import arguments, json_form
from horizon.parity.model.arguments import Choice, Meaning, Record, Type, Variant
from horizon.parity.model.fixture import from_corpus
from horizon.parity.model.suite import Operation, Suite
from horizon.parity.suites.geometry.types import SHAPE_LINES
from horizon.parity.suites.scripts.types import READ_LINES, SUPPORT_LINES
from tools.pages import GENERATED

_SHARED_LINES = {"shapes": SHAPE_LINES, "reads": READ_LINES, "support": SUPPORT_LINES}
_EXAMPLES_WEIGHED = 24
_ITEMS_SHOWN = 3


def _cut_short(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _cut_short(each) for name, each in value.items()}
    if isinstance(value, list):
        rest = len(value) - _ITEMS_SHOWN
        shown = [*map(_cut_short, value[:_ITEMS_SHOWN])]
        return [*shown, f"and {rest} more"] if rest > 0 else shown
    return value


def _example(suite: Suite, operation: Operation) -> Iterator[str]:
    """The shortest of the first fixtures that has a proper answer, as protocol 2 has it."""
    registry = bundled_registry() if suite.needs_registry else None
    indices = range(min(_EXAMPLES_WEIGHED, operation.corpus(registry).size))
    fixtures = (from_corpus(suite, operation, index, registry) for index in indices)
    for fixture in sorted(fixtures, key=lambda each: len(each.text)):
        lines = fixture.lines(fixture.answer(operation.since))
        if lines[-1].label != "error":
            break
    yield json.dumps(_cut_short(json_form.request(fixture, operation.since)))
    yield json.dumps({"lines": _cut_short(json_form.reply(lines))})


def _typed(kind: Type) -> str:
    evident = kind.meaning in (Meaning.OTHER, Meaning.NUMBER, Meaning.WORD)
    return kind.name if evident or kind.meaning in kind.name else f"{kind.name} [{kind.meaning}]"


def _fields(of: Record) -> str:
    return ", ".join(f"{name}: {_typed(kind)}" for name, kind in of.fields.items())


def _lines(lines: list[Record]) -> str:
    """A line of one field that is named as the line is shows that name once."""
    shown = []
    for line in lines:
        text = _fields(line) if [*line.fields] == [line.name] else f"{line.name}({_fields(line)})"
        shown.append(f"`{text}`" + " (a read)" * (line.meaning is Meaning.READ))
    return ", ".join(shown)


def _answer(lines: list[Record]) -> str:
    shared = {name: group for name, group in _SHARED_LINES.items() if group[0] in lines}
    own = [line for line in lines if not any(line in group for group in shared.values())]
    links = [f"[{name}](#shared-lines)" for name in shared]
    return ", ".join(filter(None, [_lines(own), *links]))


def _definition(kind: Record | Variant | Choice) -> str:
    if isinstance(kind, Record):
        return f"| {kind.name} | record | `({_fields(kind)})` |"
    if isinstance(kind, Choice):
        return f"| {kind.name} | choice | {', '.join(f'`{word}`' for word in kind.words)} |"
    cases = (
        f"`{word}({_fields(case)})`" if case.fields else f"`{word}`"
        for word, case in kind.cases.items()
    )
    return f"| {kind.name} | variant | {', '.join(cases)} |"


def page() -> Iterator[str]:
    """The lines of the page."""
    yield from ("# Suites", "", GENERATED, "")
    yield "Each report repeats its suite's scope. [Other implementations](candidates.md) says how"
    yield "the [types](#types) are packed, and [Reproducing](reproducing.md) how they are typed."
    yield "Where a field's type does not say what it means, that follows in brackets. An answer"
    yield "holds each line as often as it applies, and may end in `error(exception: word)`."
    yield "The examples are fixtures of the corpora with the library's answers, in protocol 2; only"
    yield f"lists of more than {_ITEMS_SHOWN} items are cut short."
    types: list[Type] = []
    for suite in suites.select([]):
        scope = suite.scope
        yield from ("", f"## {suite.name}", "", scope.shows, "")
        yield f"- **Not shown:** {scope.does_not_show}"
        yield f"- **Imported from the game:** {scope.imported}"
        yield f"- **Computed:** {scope.computed}"
        yield from ("", "| Operation | Arguments | Answer | In the game |", "|---|---|---|---|")
        for each in suite.operations:
            since = "" if each.since == Operation.since else f" (from {each.since})"
            typed, answer = _fields(each.arguments), _answer(each.lines)
            yield f"| `{each.name}` | `{typed}` | {answer} | {each.vanilla}{since} |"
            types += each.arguments.fields.values()
        yield from ("", "<details><summary>A request and its answer, for each</summary>", "")
        for each in suite.operations:
            yield from ("```json", *_example(suite, each), "```", "")
        yield "</details>"
    yield from ("", "## Shared lines", "")
    yield from (f"- **{name}:** {_lines(lines)}" for name, lines in _SHARED_LINES.items())
    yield from ("", "## Types", "", "| Type | Kind | In packed order |", "|---|---|---|")
    inside = arguments.types_in(*types)
    yield from sorted({_definition(k) for k in inside if isinstance(k, Record | Variant | Choice)})
