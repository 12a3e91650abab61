"""The `face-support` corpus: the faces of shapes, and the three support tests."""

import json
from collections.abc import Iterable, Iterator

from horizon.blocks import SupportType, is_supporting
from horizon.geometry import Axis, Direction, VoxelShape
from tools.published import notation
from tools.published.notation import Line, double, truth


def answer(questions: Iterable[str]) -> Iterator[Line]:
    """Each question is a shape, which is asked about every face and every face of that."""
    for question in questions:
        shape = _read_shape(question)
        for side in Direction:
            face = shape.face(side)
            yield "face", side, truth(face is shape), truth(face is shape.face(side))
            yield from _describe(face)
            # The game reads the support shape once for each test. Here it is handed to each.
            tests = [truth(is_supporting(shape, side, kind)) for kind in SupportType]
            yield "support", tests, len(tests)
            for inner in Direction:
                yield "nested", inner, truth(face.face(inner) is face)
                yield from _describe(face.face(inner))


def _read_shape(question: str) -> VoxelShape:
    given = json.loads(question)
    if "boxes" in given:
        shape = notation.united(given["boxes"])
    else:
        axes = [list(map(double, axis)) for axis in given["coords"]]
        cells = "".join("1" if filled else "0" for filled in given["occupied"])
        shape = notation.grid(given["cube"], axes, cells)
    return shape.move(list(map(double, given["move"]))) if "move" in given else shape


def _describe(shape: VoxelShape) -> Iterator[Line]:
    boxes, (cube, even_mask) = shape.boxes(), notation.cube_and_even_mask(shape)
    yield "shape", truth(shape.is_empty), len(boxes), truth(cube)
    yield from ((axis.name.lower(), shape.coords(axis)) for axis in Axis)
    yield "axes", even_mask
    yield "extrema", notation.extrema(shape)
    yield "bounds", notation.bounds(shape)
    yield from (("box", each) for each in boxes)
