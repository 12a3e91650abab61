"""`make docs`: writes the two pages of the manual that come from the code."""

import enum
import importlib
import inspect
import re
from collections.abc import Iterator

from horizon import form, paths
from horizon.parity import suites
from horizon.parity.model import arguments
from horizon.parity.model.arguments import Choice, Meaning, Record, Type, Variant
from horizon.parity.model.suite import Operation
from horizon.parity.suites.geometry.types import SHAPE_LINES
from horizon.parity.suites.scripts.types import READ_LINES, SUPPORT_LINES

_GENERATED = "<!-- Written by `make docs`. Change the code, not this page. -->"
_SHARED_LINES = {"shapes": SHAPE_LINES, "reads": READ_LINES, "support": SUPPORT_LINES}
PACKAGES = ("java", "geometry", "blocks", "world", "world.solids", "world.contacts")
INTERNAL = {
    "VoxelShape": "coords_on box_list layer",
    "Registry": "add",
    "Block": "with_values",
    "BlockState": "changed",
    "MovingPiston": "offset_for stationary_state moving_state",
    "World": "section writable_section set_block load_section entity_shapes_for_move "
    "with_terrain collide_with_level is_clear solids_stopping",
    "SolidIndex": "next_tick",
    "WorldContacts": "report_move forget_removed",
}
"""Methods that other modules of Horizon call, but that users should not."""
HANDED_OUT = {
    "VoxelShape": "",
    "Registry": "minecraft data_version extent blocks states fluids",
    "Block": "name states",
    "BlockState": "block id fluid is_air is_liquid is_replaceable is_solid is_solid_render "
    "cached_collision cached_support",
    "FluidState": "id name type amount is_source is_empty tags",
    "Tag": "name",
    "Explanation": "survives rule reads",
    "SolidIndex": "rebuilds",
    "Cover": "",
    "WorldContacts": "latest",
    "Body": "key id flags in_world contact walkable velocity",
}
"""Classes that users do not construct, with the attributes that they may read."""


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


def suites_page() -> Iterator[str]:
    yield from ("# Suites", "", _GENERATED, "")
    yield "Each report repeats its suite's scope. [Other implementations](candidates.md) says how"
    yield "the [types](#types) are packed, and [Reproducing](reproducing.md) how they are typed."
    yield "Where a field's type does not say what it means, that follows in brackets. An answer"
    yield "holds each line as often as it applies, and may end in `error(exception: word)`."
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
    yield from ("", "## Shared lines", "")
    yield from (f"- **{name}:** {_lines(lines)}" for name, lines in _SHARED_LINES.items())
    yield from ("", "## Types", "", "| Type | Kind | In packed order |", "|---|---|---|")
    inside = arguments.types_in(*types)
    yield from sorted({_definition(k) for k in inside if isinstance(k, Record | Variant | Choice)})


def _summary(thing: object) -> str:
    """The first paragraph of its own docstring."""
    text = vars(thing).get("__doc__") if inspect.isclass(thing) else thing.__doc__
    if text and text.startswith(f"{getattr(thing, '__name__', '')}("):  # made up by `dataclass`
        return ""
    return " ".join(inspect.cleandoc(text or "").partition("\n\n")[0].split())


def _call(name: str, function: object) -> str:
    parameters: list[str] = []
    for each in inspect.signature(function).parameters.values():  # type: ignore[arg-type]
        if each.kind is each.KEYWORD_ONLY and not any(p.startswith("*") for p in parameters):
            parameters.append("*")
        stars = "*" * (len(str(each)) - len(str(each).lstrip("*")))
        default = (
            "…" if callable(each.default) else re.sub(r"<(\S+): .*>", r"\1", repr(each.default))
        )
        if each.name != "self":
            parameters.append(stars + each.name + f"={default}" * (each.default is not each.empty))
    return f"`{name}({', '.join(parameters)})`"


def _members(kind: type, public: list[object]) -> Iterator[str]:
    hidden = INTERNAL.get(kind.__name__, "").split()
    owners = [kind, *(each for each in kind.__mro__[1:] if each not in public)]
    own = (each for each in owners if each.__module__.startswith("horizon"))
    fields = HANDED_OUT.get(kind.__name__, "").split()
    fields += getattr(kind, "_fields", ()) if issubclass(kind, tuple) else ()
    plain = [f"`{name}`" for name in [*fields, *getattr(kind, "__members__", ())]]
    for name in dict.fromkeys(name for each in own for name in vars(each)):
        member = getattr(kind, name, None)
        if name.startswith("_") or name in hidden:
            continue
        if isinstance(member, property) or inspect.isroutine(member):
            shown = f"`{name}`" if isinstance(member, property) else _call(name, member)
            if _summary(member):
                yield f"  - {shown} {_summary(member)}"
            else:
                plain.append(shown)
    if plain:
        yield f"  - {', '.join(plain)}"


def _entry(name: str, thing: object, public: list[object]) -> Iterator[str]:
    if not inspect.isclass(thing):
        function = inspect.isfunction(thing)
        yield f"- {_call(name, thing)} {_summary(thing)}".rstrip() if function else f"- `{name}`"
        return
    built = inspect.isfunction(thing.__init__) and not issubclass(thing, enum.Enum)
    built = built and name not in HANDED_OUT
    yield f"- **{_call(name, thing) if built else f'`{name}`'}** {_summary(thing)}".rstrip()
    yield from _members(thing, public)


def api_page() -> Iterator[str]:
    yield from ("# The library's API", "", _GENERATED, "")
    yield "These names keep working from release to release, as do the attributes that the manual"
    yield "shows and those named like a constructor's arguments. Everything else is internal."
    yield "A first word in code style is the game's own name for the thing."
    modules = [importlib.import_module(f"horizon.{package}") for package in PACKAGES]
    public = [getattr(module, name) for module in modules for name in module.__all__]
    classes = [each for each in public if inspect.isclass(each)]
    for module in modules:
        yield from ("", f"## {module.__name__}", "", _summary(module), "")
        for name in module.__all__:
            yield from _entry(name, getattr(module, name), list(classes))


def pages() -> dict[str, str]:
    if form.current() == "compiled":
        raise SystemExit("compiled code has no docstrings; set HORIZON_INTERPRETED=1")
    lines = {"suites.md": suites_page(), "api.md": api_page()}
    return {name: "\n".join([*each, ""]) for name, each in lines.items()}


if __name__ == "__main__":
    for page, text in pages().items():
        (paths.project() / "docs" / page).write_text(text, encoding="utf-8")
