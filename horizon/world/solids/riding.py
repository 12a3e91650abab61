"""One tick of a world's solids."""

from horizon.geometry.vec3 import ZERO
from horizon.world.solids.index import SolidIndex
from horizon.world.solids.motion import against_blocks


def tick(index: SolidIndex) -> None:
    """Find the riders, take the new poses, carry each rider, then push out whoever is inside."""
    entities = [each for each in index.level.entities if not each.removed]
    mounts = [index.standing_on(each) for each in entities]
    for solid in list(index.all):
        if solid.removed:
            index.remove(solid)
        else:
            solid.advance()
    index.next_tick()
    for entity, mount in zip(entities, mounts, strict=True):
        carried = mount.shift_at(entity.position) if mount else ZERO
        if carried.length_sqr():
            carried = against_blocks(index.level, entity, carried)
            entity.move_to(entity.position + carried)
        for solid in index.stopping(entity, entity.box):
            solid.push_out(entity, carried)
