"""The list that `world.entities` starts as."""

from collections.abc import Callable
from typing import Any

from mypy_extensions import mypyc_attr

from horizon.world.entities import Entity


@mypyc_attr(native_class=False)
class EntityList(list[Entity]):
    """This list counts every edit but an addition at its end, which its length shows."""

    edits = 0


def _noting(edit: Callable[..., Any]) -> Callable[..., Any]:
    def noted(entities: EntityList, /, *arguments: Any, **options: Any) -> Any:
        entities.edits += 1
        return edit(entities, *arguments, **options)

    return noted


_OPERATORS = ["__setitem__", "__delitem__", "__imul__"]
for _name in [*_OPERATORS, "insert", "remove", "pop", "clear", "sort", "reverse"]:
    setattr(EntityList, _name, _noting(getattr(list, _name)))
