"""A course, a run over it, and the steps of that run. `Steps.java` is the twin."""

from dataclasses import replace
from typing import Final, cast, final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState, Registry
from horizon.geometry.positions import BlockPos
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_position, put_vector
from horizon.parity.suites.movement.answer_outcomes import Outcomes
from horizon.physics.keys import Input
from horizon.physics.loadout import Equipment
from horizon.physics.mover import Mover
from horizon.physics.player import Player
from horizon.physics.state import Pose
from horizon.physics.things import FallingBlock, Item
from horizon.world.collision.border import Border
from horizon.world.world import World

SIDE: Final = 9
_KEYS: Final = {"none": 0, "forward": 1, "backward": -1, "left": 1, "right": -1}
_POSES: Final = {pose: pose.name.lower().encode() for pose in Pose}


@final
class Course:
    """This is a world that holds boxes of blocks, whose cells are counted from `origin`."""

    def __init__(
        self,
        registry: Registry,
        origin: BlockPos,
        fills: list[tuple[BlockPos, BlockPos, BlockState]],
        fenced: bool,
        fast_lava: bool,
        absent_chunks: list[BlockPos],
    ) -> None:
        self.level: Final = World(registry)
        self.origin: Final = origin
        for cell, more, state in fills:
            self.level.terrain.fill(origin + cell, origin + cell + more, state)
        if fenced:
            middle = self.point(Vec3(SIDE / 2, 0.0, SIDE / 2))
            self.level.border = Border(middle.x, middle.z, SIDE)
        if fast_lava:
            self.level.fast_lava = True
        for cell in absent_chunks:
            self.level.set_chunk_loaded((origin + cell).x >> 4, (origin + cell).z >> 4, False)

    def point(self, offset: Vec3) -> Vec3:
        """Returns the point that lies so far from the origin."""
        return self.origin.corner() + offset


@final
class Run:
    """This is one entity on a course, whose state is written after each tick and each move."""

    def __init__(self, out: Lines, course: Course, mover: Mover) -> None:
        self.out: Final = out
        self.course: Final = course
        self.mover: Final = mover
        self.outcomes: Final = Outcomes(course.level.simulation)

    @property
    def player(self) -> Player:
        """This is the entity, for the steps that only a player takes."""
        return cast(Player, self.mover)

    def put(self, label: bytes, with_pose: bool) -> None:
        """Writes one line."""
        mover, out = self.mover, self.out.line(label).integer(self.mover.ticks)
        put_vector(out, mover.position)
        put_vector(out, mover.velocity)
        out.double(mover.fall_distance).flag(mover.on_ground).flag(mover.horizontal_collision)
        out.flag(mover.minor_horizontal_collision).flag(mover.vertical_collision)
        out.flag(mover.in_water).flag(mover.in_lava and mover.ticks > 0).flag(mover.in_powder_snow)
        if with_pose:
            player = self.player
            out.word(_POSES[player.pose]).flag(player.sprinting).flag(player.swimming)
            out.flag(player.gliding).flag(player.flying)
        support = mover.supporting_block
        if support is None:
            out.word(b"none")
        else:
            put_position(out, support)


class Step:
    """This is one thing that happens in a run."""

    def take(self, run: Run) -> None:
        """Makes it happen."""
        raise NotImplementedError


@final
class Push(Step):
    def __init__(self, impulse: Vec3) -> None:
        self.impulse: Final = impulse

    def take(self, run: Run) -> None:
        run.mover.push(self.impulse)


@final
class Teleport(Step):
    def __init__(self, to: Vec3) -> None:
        self.to: Final = to

    def take(self, run: Run) -> None:
        run.mover.move_to(run.course.point(self.to))


@final
class Move(Step):
    def __init__(self, movement: Vec3, times: i64) -> None:
        self.movement: Final = movement
        self.times: Final = times

    def take(self, run: Run) -> None:
        for _ in range(self.times):
            run.course.level.move(run.mover, self.movement)
            run.put(b"move", False)


@final
class Wait(Step):
    def __init__(self, ticks: i64) -> None:
        self.ticks: Final = ticks

    def take(self, run: Run) -> None:
        for _ in range(self.ticks):
            cast(Item | FallingBlock, run.mover).tick(run.course.level)
            run.put(b"tick", False)
            run.outcomes.note(run.mover)


@final
class Hold(Step):
    def __init__(
        self,
        ticks: i64,
        walk: str,
        strafe: str,
        jump: bool,
        sneak: bool,
        sprint: bool,
        yaw: float,
        pitch: float,
        turn: float,
        tilt: float,
    ) -> None:
        self.keys: Final[list[Input]] = []
        forward, left = float(_KEYS[walk]), float(_KEYS[strafe])
        for _ in range(ticks):
            self.keys.append(Input(forward, left, jump, sneak, sprint, yaw, pitch))
            yaw, pitch = to_float(yaw + turn), to_float(pitch + tilt)

    def take(self, run: Run) -> None:
        player = run.player
        for keys in self.keys:
            player.tick(run.course.level, keys)
            run.put(b"tick", True)
            run.outcomes.note(player)
            run.outcomes.note_player(player)


@final
class Knockback(Step):
    def __init__(self, power: float, x: float, z: float) -> None:
        self.blow: Final = (power, x, z)

    def take(self, run: Run) -> None:
        run.player.knockback(*self.blow)


@final
class SetAttribute(Step):
    def __init__(self, name: str, value: float) -> None:
        self.change: Final = {name: value}

    def take(self, run: Run) -> None:
        run.player.attributes = replace(run.player.attributes, **self.change)


@final
class SetEffect(Step):
    def __init__(self, name: str, level: int) -> None:
        self.change: Final = {name: level}

    def take(self, run: Run) -> None:
        run.player.effects = replace(run.player.effects, **self.change)


@final
class Wear(Step):
    def __init__(
        self, elytra: bool, leather_boots: bool, depth_strider: int, swift_sneak: int
    ) -> None:
        self.equipment: Final = Equipment(
            elytra=elytra,
            leather_boots=leather_boots,
            depth_strider=depth_strider,
            swift_sneak=swift_sneak,
        )

    def take(self, run: Run) -> None:
        run.player.equipment = self.equipment


@final
class Tell(Step):
    def __init__(self, state: str, value: bool) -> None:
        self.state: Final = state
        self.value: Final = value

    def take(self, run: Run) -> None:
        setattr(run.player, self.state, self.value)
