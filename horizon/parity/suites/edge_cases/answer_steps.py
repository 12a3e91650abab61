"""The steps that only this suite's runs take. `MoreSteps.java` is the twin."""

from typing import Final, final

from horizon.blocks.block_entities import ShulkerBox
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import FLOAT_EPSILON
from horizon.java.floats import to_float
from horizon.parity.suites.movement.answer_steps import Run, Step
from horizon.physics.player import Player
from horizon.physics.state import Pose
from horizon.world.moving.footing import cell_under


@final
class Describe(Step):
    """Writes what the lines of a tick leave out."""

    def take(self, run: Run) -> None:
        mover, immersion = run.mover, run.mover.immersion
        out = run.out.line(b"body").single(mover.width).single(mover.height)
        out.single(mover.eye_height).single(to_float(mover.max_up_step))
        out.flag(mover.vertical_collision_below)
        x, y, z = cell_under(run.course.level.simulation, mover, FLOAT_EPSILON)
        out.integer(x).integer(y).integer(z)
        out.line(b"fluids").double(immersion.water).double(immersion.lava)
        out.flag(immersion.eyes_in_water)
        if isinstance(mover, Player):
            out.line(b"player").integer(mover.pose.value).flag(mover.can_glide)


@final
class Remove(Step):
    def take(self, run: Run) -> None:
        run.mover.removed = True


@final
class SetPose(Step):
    def __init__(self, pose: Pose) -> None:
        self.pose: Final = pose

    def take(self, run: Run) -> None:
        run.player.pose = self.pose


@final
class SetLid(Step):
    def __init__(self, cell: BlockPos, status: str) -> None:
        self.cell: Final = cell
        self.status: Final = status

    def take(self, run: Run) -> None:
        pos = run.course.origin + self.cell
        run.course.level.terrain.set_block_entity(pos.x, pos.y, pos.z, ShulkerBox(self.status))
