"""One self-contained page that draws the build layer by layer, with the findings marked."""

import base64
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import jinja2
import msgspec

from horizon.audit.colours import colour_of
from horizon.audit.report import Report
from horizon.blocks.registry.states import BlockState
from horizon.formats.chunks import ChunkPosition, is_uniform
from horizon.formats.errors import FormatError
from horizon.formats.files import BlockFile
from horizon.formats.palette import Palette
from horizon.world.world import World

MAX_DRAWN_SECTIONS = 6_000
"""A browser needs 8 KiB for each. Sections of one state are not counted."""
MAX_DRAWN_CHUNKS = 2_048

_UNKNOWN_COLOUR = (214, 84, 214)
_WHOLE_CELL = [0.0, 0.0, 0.0, 1.0, 1.0, 1.0]


def render_page(file: BlockFile, report: Report) -> str:
    """Returns the page. Of a file that is too large, it draws first the chunks with findings."""
    sections, cells, is_whole = _sections(file, report)
    data = {
        "report": msgspec.to_builtins(report),
        "sections": sections,
        "cells": base64.b64encode(zlib.compress(cells)).decode(),
        "looks": _looks(file.palette),
        "isWhole": is_whole,
    }
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "page_parts"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    name = Path(report.path).name
    return environment.get_template("page.html").render(name=name, report=report, data=data)


def _by_interest(file: BlockFile, report: Report) -> Iterator[ChunkPosition]:
    """Yields the chunks with findings, then those around them, then all. Some come twice."""
    findings = [finding for group in report.groups() for finding in group]
    marked = [each.position for each in findings] + [each.position for each in report.changes]
    chunks = list(dict.fromkeys((x >> 4, z >> 4) for x, _, z in marked))
    yield from chunks
    for x, z in chunks:
        yield from ((x + east, z + south) for east in (-1, 0, 1) for south in (-1, 0, 1))
    for region in file.regions():
        with suppress(FormatError):  # the report names it
            yield from file.chunks_in(region)


def _sections(file: BlockFile, report: Report) -> tuple[list[list[int]], bytes, bool]:
    """Each section is its x, y and z, and then its one code if its cells do not follow in turn."""
    sections: list[list[int]] = []
    cells: list[bytes] = []
    seen: set[ChunkPosition] = set()
    drawn = 0
    for x, z in _by_interest(file, report):
        if (x, z) in seen:
            continue
        seen.add((x, z))
        with suppress(FormatError):
            if (chunk := file.chunk(x, z)) is None:
                continue
            if len(cells) >= MAX_DRAWN_SECTIONS or drawn >= MAX_DRAWN_CHUNKS:
                return sections, b"".join(cells), False
            drawn += 1
            for y, codes in chunk.sections.items():
                if is_uniform(codes) or codes.min() == codes.max():
                    sections.append([x, y, z, codes.item(0)])
                else:
                    sections.append([x, y, z])
                    cells.append(codes.astype("<u2").tobytes())
    return sections, b"".join(cells), True


def _looks(palette: Palette) -> list[dict[str, object]]:
    """Returns, for each code, the name, colour and boxes to draw. Air has no boxes."""
    world = World(palette.registry)
    looks: list[dict[str, object]] = [{"name": "not in the file", "boxes": []}]
    for code, state in list(enumerate(palette.states))[1:]:
        if state is None:
            name = f"{palette.unknown[code]} (unknown)"
            looks.append({"name": name, "colour": _UNKNOWN_COLOUR, "boxes": [_WHOLE_CELL]})
        else:
            colour = colour_of(state.block.name)
            looks.append({"name": str(state), "colour": colour, "boxes": _boxes(world, state)})
    return looks


def _boxes(world: World, state: BlockState) -> list[list[float]]:
    if state.is_air:
        return []
    world[0, 0, 0] = state
    return [
        [box.min_x, box.min_y, box.min_z, box.max_x, box.max_y, box.max_z]
        for box in world.outline_shape((0, 0, 0)).boxes()
    ] or [_WHOLE_CELL]
