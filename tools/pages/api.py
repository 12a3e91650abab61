"""The API page: every public name of the library, with its types and what it does."""

import enum
import importlib
import inspect
import re
from collections.abc import Iterator
from typing import Any

from horizon.geometry.positions import PosLike
from horizon.geometry.vec3 import VecLike
from horizon.java.flags import Flag
from tools.pages import GENERATED

PACKAGES = (
    *("java", "geometry", "blocks", "world", "world.building", "physics", "formats", "audit"),
    *("world.solids", "world.contacts"),
)
INTERNAL = {
    "Aabb": "min_on max_on grown_by",
    "VoxelShape": "coords_on box_list layer min_on max_on collide_on "
    "axes boundary new_boxes stops move_by",
    "Registry": "add",
    "Report": "add",
    "Block": "with_values with_words values_of states_with declaring_class field",
    "BlockState": "keep changed get get_or has_property with_value",
    "MovingPiston": "offset_for stationary_state moving_state",
    "Entity": "put watch box_at collision_context take_state take_momentum set_velocity",
    "Mover": "take_progress",
    "Player": "resize",
    "BlockFile": "regions chunks_in chunk",
    "Schematic": "require_room put_box put_cell put_block_entity",
    "World": "terrain simulation",
    "SolidIndex": "next_tick tick adjust clip",
    "WorldContacts": "report_move forget_removed",
}
"""Methods that other modules of Horizon call, but that users should not."""
HANDED_OUT = {
    "VoxelShape": "",
    "Registry": "minecraft data_version contents evidence blocks states fluids",
    "Block": "name states",
    "BlockState": "block id fluid is_air is_liquid is_replaceable is_solid is_solid_render "
    "cached_collision cached_support",
    "FluidState": "id name type amount is_source is_empty tags",
    "Tag": "name",
    "Explanation": "survives rule reads",
    "SolidIndex": "rebuilds",
    "Cover": "",
    "BlockFile": "path format",
    "Save": "dimension other_dimensions",
    "Schematic": "data_version offset",
    "WorldContacts": "latest",
    "Body": "key id flags in_world contact walkable velocity",
}
"""Classes that users do not construct, with the attributes that they may read."""


_ALIASES = {"VecLike": VecLike, "PosLike": PosLike, "bool": Flag}


def _summary(thing: object) -> str:
    """The first paragraph of its docstring. A method may inherit one."""
    text = vars(thing).get("__doc__") if inspect.isclass(thing) else inspect.getdoc(thing)
    if text and text.startswith(f"{getattr(thing, '__name__', '')}("):  # made up by `dataclass`
        return ""
    return " ".join(inspect.cleandoc(text or "").partition("\n\n")[0].split())


def _type(annotation: Any) -> str:
    """An annotation in the words that a user would write."""
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    if "_SupportsArray" in text:
        return "Sequence[Player] | ArrayLike" if "Player" in text else "ArrayLike"
    for name, alias in _ALIASES.items():
        text = text.replace(inspect.formatannotation(alias), name)
    text = re.sub(r"\b(?:\w+\.)+(?=\w)|<class '(.*?)'>|'", r"\1", text).replace("typing.", "")
    text = re.sub(r"\b(?:\w+ \| )?SupportsIndex\b", lambda found: found[0].partition(" ")[0], text)
    text = (
        text.replace("SupportsIndex", "int")
        .replace("AxisLike", "Axis")
        .replace("DirectionLike", "Direction")
    )
    return re.sub(r"\bFlag\b", "bool", re.sub(r"\bi64\b", "int", text)).replace("NoneType", "None")


def _call(name: str, function: Any) -> str:
    signature, parameters = inspect.signature(function), list[str]()
    for each in (each for each in signature.parameters.values() if each.name != "self"):
        if each.kind is each.KEYWORD_ONLY and not any(p.startswith("*") for p in parameters):
            parameters.append("*")
        text = str(each.replace(annotation=each.empty, default=each.empty))
        text += f": {_type(each.annotation)}" * (each.annotation is not each.empty)
        default = re.sub(r"<(\S+): .*>", r"\1", repr(each.default))
        text += f" = {'…' if callable(each.default) else default}" * (
            each.default is not each.empty
        )
        parameters.append(text)
    returned = _type(signature.return_annotation)
    gives = "" if returned == "None" or inspect.isclass(function) else f" -> {returned}"
    return f"`{name}({', '.join(parameters)}){gives}`"


def _members(kind: type, public: list[object]) -> Iterator[str]:
    hidden = [name for each in kind.__mro__ for name in INTERNAL.get(each.__name__, "").split()]
    owners = [kind, *(each for each in kind.__mro__[1:] if each not in public)]
    own = (each for each in owners if each.__module__.startswith("horizon"))
    fields = HANDED_OUT.get(kind.__name__, "").split()
    fields += getattr(kind, "_fields", ()) if issubclass(kind, tuple) else ()
    fields += getattr(kind, "__struct_fields__", ())
    if plain := [f"`{name}`" for name in [*fields, *getattr(kind, "__members__", ())]]:
        yield f"  - It has {', '.join(plain)}."
    for name in dict.fromkeys(name for each in own for name in vars(each)):
        member = getattr(kind, name, None)
        if name.startswith("_") or name in hidden:
            continue
        if isinstance(member, property) and member.fget:
            gives = _type(inspect.signature(member.fget).return_annotation)
            yield _described(f"  - `{name}: {gives}`", member.fget)
        elif inspect.isroutine(member):
            yield _described(f"  - {_call(name, member)}", member)


def _described(entry: str, thing: object) -> str:
    """A public name with no docstring stops the page from being written."""
    if not (summary := _summary(thing)):
        raise SystemExit(f"{entry.strip(' -')} is public, so it needs a docstring")
    return f"{entry} {summary}"


def _entry(name: str, thing: object, public: list[object]) -> Iterator[str]:
    if inspect.isfunction(thing):
        yield _described(f"- {_call(name, thing)}", thing)
    elif inspect.isclass(thing):
        built = inspect.isfunction(thing.__init__) and not issubclass(thing, enum.Enum)
        shown = _call(name, thing) if built and name not in HANDED_OUT else f"`{name}`"
        yield _described(f"- **{shown}**", thing)
        yield from _members(thing, public)
    else:
        yield f"- `{name} = {thing!r}`" if isinstance(thing, int | float) else f"- `{name}`"


def page() -> Iterator[str]:
    """The lines of the page."""
    yield from ("# The library's API", "", GENERATED, "")
    yield "These names keep working from release to release, as do the attributes that the manual"
    yield "shows and those named like a constructor's arguments. Everything else is internal."
    yield "A first word in code style is the game's own name for the thing. A `VecLike` is a"
    yield "`Vec3` or three numbers, and a `PosLike` is a `BlockPos` or three integers."
    modules = [importlib.import_module(f"horizon.{package}") for package in PACKAGES]
    public = [getattr(module, name) for module in modules for name in module.__all__]
    classes = [each for each in public if inspect.isclass(each)]
    for module in modules:
        yield from ("", f"## {module.__name__}", "", _summary(module), "")
        for name in module.__all__:
            yield from _entry(name, getattr(module, name), list(classes))
