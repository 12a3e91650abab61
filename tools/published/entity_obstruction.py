"""The `entity-obstruction` corpus: whether entities stop a shape from being built."""

import json
from collections.abc import Iterable, Iterator

from horizon.geometry import Aabb
from horizon.world import Entity, is_unobstructed
from tools.published import notation
from tools.published.notation import Line, truth


class SearchFailedError(Exception):
    """What a search for entities raises when the question says that it must fail."""


def answer(questions: Iterable[str]) -> Iterator[Line]:
    """Each question is a shape among entities."""
    for question in questions:
        yield from _answer_one(question)


def _answer_one(question: str) -> list[Line]:
    given = json.loads(question)
    entities = [
        Entity(
            (0, 0, 0),
            box=notation.box(each["box"]),
            blocks_building=each["building"],
            removed=each["removed"],
            spectator=each["spectator"],
        )
        for each in given["entities"]
    ]
    for entity, each in zip(entities, given["entities"], strict=True):
        entity.vehicle = entities[each["parent"]] if each["parent"] >= 0 else None
    ids: dict[Entity | None, int] = {entity: n for n, entity in enumerate(entities, 1)}
    asker = entities[given["exclude"]] if given["exclude"] >= 0 else None
    lines: list[Line] = []
    regions: list[Aabb] = []

    def search(region: Aabb) -> list[Entity]:
        """Stands in for the level, as the other project's fake level does for the game."""
        regions.append(region)
        lines.append(("query", ids.get(asker, -1), region))
        if given["fail"]:
            raise SearchFailedError
        near = [each for each in entities if each.box.intersects(region)]
        lines.extend(("picked", ids[e]) for e in near if e is not asker and not e.spectator)
        return near

    try:
        clear = truth(is_unobstructed(notation.united(given["shape"]), search, source=asker))
    except SearchFailedError:
        clear = "error"
    return [*lines, ("clear", clear), ("queries", len(regions))]
