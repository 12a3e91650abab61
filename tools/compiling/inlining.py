"""Tells the C compiler which small functions to copy into their callers.

The C of even a one-line function is long, for all its ways to raise, so the compiler would not.
"""

import re

INLINED = {
    "integers": ["floor_int", "to_long"],
    "keys": ["_length", "_length_sqr"],
    "floats": ["to_float", "minimum", "maximum", "is_finite"],
    "marks": ["lowest"],
    "vec3": ["Vec3", "Vec3.__init__", "as_vec3"],
    "aabb": ["Aabb", "Aabb.__init__"],
    "positions": ["BlockPos.__init__", "_java_int", "BlockPos", "BlockHit.__init__"],
    "segment": ["Segment", "Segment.__init__", "Segment.between", "Segment.hit"],
    "packing": ["read_point", "read_vector", "write_vector", "write_cell", "HitColumns._write"],
    "coords": ["Coords.at"],
    "placed": ["PlacedGrid.collide_on", "PlacedGrid._distance_to_box", "PlacedGrid._is_outside"],
    "rays": [
        "Budget.spend",
        "Walk.advance",
        "Walk.__init__",
        "Budget",
        "Budget.__init__",
        "_along",
        "_require_finite",
    ],
    "column": ["Column.of"],
    "site": ["Site", "Site.__init__", "Site._towards", "Site.sturdy", "Site.move_to", "Site.block"],
    "shapes": ["sturdy_at"],
    "survival": ["RulesById.survives"],
    "sections": [
        "Section.get",
        "Section.cells_in_row",
        "Sections.get",
        "Sections.has",
        "cells_between",
        "Sections._slot",
    ],
    "terrain": ["Terrain.section", "Terrain.holds", "Terrain._require_chunk", "_section_key"],
    "colliders": [
        *("BlockSearch._visit_row", "BlockSearch._visit"),
        *("_first", "_last", "_counts"),
    ],
    "clipping": ["Caster._may_stop_in", "Caster._reach_a_candidate", "Caster._shape", "_clip"],
}
"""For each module, the functions and classes. A profile of `make bench` chose them."""

_C_NAMES = "|".join(
    f"{module}___{name.replace('.', '___')}" for module, names in INLINED.items() for name in names
)
_DEFINITION = re.compile(rf"^\w+ \*?CPyDef_(?:\w+___)?(?:{_C_NAMES})\([^;\n]*$", re.M)
_CONVERSION = re.compile(r"= (CPyTagged_FromFloat|CPyFloat_FromTagged|CPyTagged_BitLength)\(")


def inlined(code: str) -> str:
    """Marks the definitions of those functions, and uses the conversions of `prelude.h`."""
    return _CONVERSION.sub(r"= inline_\1(", _DEFINITION.sub(r"HORIZON_INLINE \g<0>", code))
