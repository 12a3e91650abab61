"""`World`, the facade: it takes arguments as users give them, and hands them to its parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from functools import partial
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.items import items_of
from horizon.blocks.behaviour.shapes import collision_for, outline_for
from horizon.blocks.behaviour.survival import can_survive
from horizon.blocks.block_entities import ShulkerBox
from horizon.blocks.registry.states import BlockState, FluidState, Registry
from horizon.blocks.view import BlockView
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction
from horizon.geometry.positions import BlockHit, BlockPos, PosLike
from horizon.geometry.rays import DEFAULT_BUDGET
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.flags import Flag
from horizon.world import batches, extensions
from horizon.world.building.builder import Builder
from horizon.world.building.changes import Changes
from horizon.world.building.ways import Way, find_ways
from horizon.world.collision.border import Border
from horizon.world.collision.clipping import Caster, ClipFluids, ClipShapes
from horizon.world.collision.level import Level
from horizon.world.entities import Entity, context_of
from horizon.world.errors import WorldError
from horizon.world.moving.move import Simulation
from horizon.world.places import as_pos
from horizon.world.storage.sections import BlockEntity
from horizon.world.storage.terrain import Terrain

if TYPE_CHECKING:
    from horizon.geometry.arrays import Hits


@mypyc_attr(allow_interpreted_subclasses=True)
class World(BlockView):
    """A world has blocks, light, entities and a border. It starts as air, at the given light level.

    Given `blocks`, it reads that view of yours and stores nothing. Given `loader`, it calls
    `loader(world, chunk_x, chunk_z)` to fill each chunk when that is first needed. Without solids,
    every answer is the game's. It is for one thread at a time.
    """

    def __init__(
        self,
        registry: Registry,
        light: SupportsIndex = 15,
        *,
        blocks: BlockView | None = None,
        loader: Callable[[World, int, int], object] | None = None,
    ) -> None:
        if type(self).block_state is not World.block_state:
            raise WorldError(
                f"{type(self).__name__} overrides block_state, which collision would pass over; "
                "subclass BlockView instead, and give that to World as `blocks`"
            )
        terrain: Terrain | None = None
        if blocks is None:
            load = None if loader is None else partial(loader, self)
            blocks = terrain = Terrain(registry, index(light), load)
        elif loader is not None:
            raise WorldError("a world over your own `blocks` stores nothing; leave out `loader`")
        self.registry = registry
        self._blocks = blocks
        # A subclass may answer some of a view's questions itself.
        self.level = Level(blocks if type(self) is World else self, registry.minecraft, terrain)
        self.simulation = Simulation(self.level)
        self.building = Builder(registry, self.level)
        self._solids: extensions.SolidIndex | None = None
        self._contacts: extensions.WorldContacts | None = None

    def __getstate__(self) -> dict[str, object]:
        parts = ("registry", "_blocks", "level", "simulation", "building", "_solids", "_contacts")
        return {name: getattr(self, name) for name in (*parts, *getattr(self, "__dict__", ()))}

    def __setstate__(self, state: dict[str, object]) -> None:
        for name, part in state.items():
            setattr(self, name, part)

    def __copy__(self) -> World:
        return deepcopy(self)

    # Its parts.

    @property
    def terrain(self) -> Terrain:
        """This is the world's own store of blocks."""
        terrain = self.level.terrain
        if terrain is None:
            raise WorldError(f"this world only reads {type(self._blocks).__name__}; change that")
        return terrain

    @property
    def entities(self) -> list[Entity]:
        """This list holds the entities that stop others, ride solids and are pushed by them."""
        return self.level.index.entities

    @entities.setter
    def entities(self, entities: Iterable[Entity]) -> None:
        self.level.index.use(entities if isinstance(entities, list) else list(entities))

    @property
    def border(self) -> Border:
        """This is the world border, which by default is as far out as the game allows."""
        return self.level.border

    @border.setter
    def border(self, border: Border) -> None:
        self.level.border = border

    @property
    def fast_lava(self) -> bool:
        """This says whether lava pushes as hard as in the Nether. By default it does not."""
        return self.simulation.fast_lava

    @fast_lava.setter
    def fast_lava(self, fast: Flag) -> None:
        self.simulation.fast_lava = bool(fast)

    @property
    def ticks(self) -> int:
        """This counts the calls of `tick`."""
        return self.level.ticks

    @ticks.setter
    def ticks(self, ticks: int) -> None:
        self.level.ticks = ticks

    @property
    def solids(self) -> extensions.SolidIndex:
        """This holds the moving solids; `world.solids.add(solid)` is all that one takes."""
        if self._solids is None:
            self._solids = extensions.SolidIndex(self.level)
        return self._solids

    @property
    def cover(self) -> extensions.Cover:
        """This says what solids mean for rain, shade and blasts."""
        return extensions.Cover(self.solids)

    @property
    def contacts(self) -> extensions.WorldContacts:
        """This reports what the moves of an entity hit, after `world.contacts.track(entity)`."""
        if self._contacts is None:
            self._contacts = extensions.WorldContacts(self.level, self.solids)
        return self._contacts

    # Reading blocks.

    def state(self, given: BlockState | str) -> BlockState:
        """Looks a name up, or checks that a state is of this world's registry."""
        if isinstance(given, str):
            return self.registry[given]
        if given.registry is not self.registry:
            raise WorldError(f"{given} is from another registry than this world; give its name")
        return given

    def __getitem__(self, place: PosLike) -> BlockState:
        pos = as_pos(place)
        return self._blocks.block_state(pos.x, pos.y, pos.z)

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        return self._blocks.block_state(x, y, z)

    def fluid_state(self, x: i64, y: i64, z: i64) -> FluidState:
        return self._blocks.fluid_state(x, y, z)

    def block_entity(self, x: i64, y: i64, z: i64) -> object:
        return self._blocks.block_entity(x, y, z)

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        return self._blocks.brightness(x, y, z)

    def piston_exclusion(self) -> Direction | None:
        return self._blocks.piston_exclusion()

    def is_chunk_loaded(self, chunk_x: i64, chunk_z: i64) -> bool:
        return self._blocks.is_chunk_loaded(chunk_x, chunk_z)

    def non_air_blocks(self) -> Iterator[tuple[BlockPos, BlockState]]:
        """Yields every stored block that is not air, with its position. It loads no chunk."""
        return self.terrain.non_air_blocks()

    def surface_height(self, x: SupportsIndex, z: SupportsIndex) -> int:
        """Returns one above the column's highest solid block or fluid, or the world's bottom."""
        return self.level.surface_height(index(x), index(z))

    def collision_shape(self, place: PosLike, entity: Entity | None = None) -> VoxelShape:
        """Returns the shape of the block there, relative to the block, as that entity meets it."""
        pos = as_pos(place)
        return collision_for(context_of(entity), self[pos], self.level.view, pos.x, pos.y, pos.z)

    def outline_shape(self, place: PosLike, entity: Entity | None = None) -> VoxelShape:
        """Returns what that entity's crosshair picks of the block there, relative to the block."""
        pos = as_pos(place)
        return outline_for(context_of(entity), self[pos], self.level.view, pos.x, pos.y, pos.z)

    def can_survive(self, state: BlockState | str, place: PosLike) -> bool:
        """Says whether that state would stay there, whatever is there now."""
        return can_survive(self.state(state), self.level.view, as_pos(place))

    # Changing blocks.

    def __setitem__(self, place: PosLike, state: BlockState | str) -> None:
        pos = as_pos(place)
        self.terrain.set_block(pos.x, pos.y, pos.z, self.state(state))

    def fill(
        self, corner: PosLike, opposite: PosLike, state: BlockState | str, *, update: Flag = False
    ) -> Changes | None:
        """Sets every block between two corners, both included.

        With `update`, they and their neighbours then adapt to each other, and that is returned.
        """
        a, b = as_pos(corner), as_pos(opposite)
        store = partial(self.terrain.fill, a, b, self.state(state))
        return self._store(store, a, b, update)

    def paste(
        self,
        corner: PosLike,
        blocks: Any,
        palette: Sequence[BlockState | str] | None = None,
        *,
        update: Flag = False,
    ) -> Changes | None:
        """Sets blocks from an array indexed [x, y, z], of names, places in `palette` or ids.

        With `update`, they and their neighbours then adapt to each other, and that is returned.
        """
        from horizon.world.storage import arrays

        low, array = as_pos(corner), arrays.as_blocks(blocks)
        store = partial(arrays.paste, self.terrain, low, array, palette, self.state)
        return self._store(store, low, arrays.far_corner(low, array), update)

    def _store(
        self, store: Callable[[], None], a: BlockPos, b: BlockPos, update: Flag
    ) -> Changes | None:
        if update:
            return self.building.update_after(store, a, b)
        store()
        return None

    def set_block_entity(self, place: PosLike, entity: BlockEntity | None) -> None:
        """Gives the shulker box or moving piston that stands there its block entity."""
        pos = as_pos(place)
        owner = "ShulkerBoxBlock" if isinstance(entity, ShulkerBox) else "MovingPistonBlock"
        if entity is not None and not self[pos].block.is_a(owner):
            raise WorldError(f"{self[pos]} at {pos} cannot hold {entity}; set its block first")
        self.terrain.set_block_entity(pos.x, pos.y, pos.z, entity)

    def set_light(self, place: PosLike, level: SupportsIndex) -> None:
        """Sets the light level of one block, from 0 to 15."""
        pos = as_pos(place)
        self.terrain.set_light(pos.x, pos.y, pos.z, index(level))

    def set_chunk_loaded(
        self, chunk_x: SupportsIndex, chunk_z: SupportsIndex, loaded: Flag
    ) -> None:
        """As on a server, nothing collides with an absent chunk, but rays and reads see it."""
        self.terrain.set_chunk_loaded(index(chunk_x), index(chunk_z), bool(loaded))

    # Building, as on a server.

    def place(
        self,
        item: str,
        hit: BlockHit | None,
        player: Entity,
        *,
        operator: Flag = False,
        dry_run: Flag = False,
    ) -> Changes:
        """`BlockItem.place` uses an item on what `clip` hit, by the player's look and sneaking.

        It returns what changed, or else the `refusal`. A `dry_run` leaves the world as it is.
        """
        if hit is None:
            raise WorldError(f"the ray hit nothing to place {item} on; aim it at a block")
        held = items_of(self.registry).named(item)
        return self.building.place(held, hit, player, bool(operator), bool(dry_run))

    def set(self, place: PosLike, state: BlockState | str, *, dry_run: Flag = False) -> Changes:
        """`setBlock` stores a state, updates its neighbours, and returns all that changed."""
        return self.building.set(as_pos(place), self.state(state), bool(dry_run))

    def remove(self, place: PosLike, *, dry_run: Flag = False) -> Changes:
        """`removeBlock` takes a block away as `set` would, but leaves any fluid that it holds."""
        return self.building.remove(as_pos(place), bool(dry_run))

    def settle(self) -> Changes:
        """Runs the scheduled ticks by which unsupported blocks break or fall, until none waits."""
        return self.building.settle()

    # Moves and rays.

    def collide(self, entity: Entity, movement: VecLike) -> Vec3:
        """`Entity.collide` gives the movement that is allowed, stepping up. Nothing moves."""
        return self.level.collide(entity, as_vec3(movement))

    def move(self, entity: Entity, movement: VecLike) -> Vec3:
        """`Entity.move` moves it, updates its flags, fall and velocity, and returns how far."""
        wanted = as_vec3(movement)
        if not wanted.is_finite():
            raise WorldError(f"an entity cannot move by {wanted}; give a finite movement")
        return self.simulation.move(entity, wanted)

    def tick(self) -> None:
        """Solids take their next poses, carry their riders and push out `entities`."""
        self.level.ticks += 1
        if self._solids is not None:
            self._solids.tick()
        if self._contacts is not None:
            self._contacts.forget_removed()

    def no_collision(self, region: Aabb, entity: Entity | None = None) -> bool:
        """`noCollision` says whether no block, entity, solid or border is in the region."""
        return self.level.no_collision(region, entity)

    def colliders(self, region: Aabb, entity: Entity | None = None) -> list[VoxelShape]:
        """`Entity.collectAllColliders` gives the shapes of entities, the border, and blocks."""
        return self.level.colliders(region, entity)

    def supporting_block(self, entity: Entity, region: Aabb | None = None) -> BlockPos | None:
        """`findSupportingBlock` gives the nearest block in the region, by default underfoot."""
        return self.level.supporting_block(entity, region)

    def blocks_met(self, region: Aabb, entity: Entity | None = None) -> list[BlockPos]:
        """Returns where the blocks stand whose collision shapes the region overlaps."""
        return self.level.blocks_met(region, entity)

    def clip(
        self,
        start: VecLike,
        end: VecLike,
        shapes: ClipShapes = ClipShapes.COLLIDER,
        fluids: ClipFluids = ClipFluids.NONE,
        entity: Entity | None = None,
        budget: SupportsIndex = DEFAULT_BUDGET,
    ) -> BlockHit | None:
        """`BlockGetter.clip` gives the first hit, or None. It visits `budget` blocks at most."""
        caster = Caster(self.level.view, entity, shapes, fluids)
        return self.level.clip(caster, as_vec3(start), as_vec3(end), index(budget))

    # Batch forms.

    def collide_many(
        self, entity: Entity, positions: Any, movements: Any, on_ground: Any = None
    ) -> Any:
        """Returns `collide`, as (n, 3), for an entity like this one at each of (n, 3) positions."""
        ground = entity.on_ground if on_ground is None else on_ground
        return batches.collide_many(self.level, entity, positions, movements, ground)

    def clip_many(
        self,
        starts: Any,
        ends: Any,
        shapes: ClipShapes = ClipShapes.COLLIDER,
        fluids: ClipFluids = ClipFluids.NONE,
        entity: Entity | None = None,
    ) -> Hits:
        """Returns `clip` for each of (n, 3) ends. One start may serve for all."""
        caster = Caster(self.level.view, entity, shapes, fluids)
        return batches.clip_many(self.level, caster, starts, ends)

    def can_survive_many(self, states: Any, positions: Any) -> Any:
        """Returns `can_survive` at each of (n, 3) positions, of one state or of n state ids."""
        ids = self.state(states).id if isinstance(states, BlockState | str) else states
        return batches.can_survive_many(self.level.view, self.registry, ids, positions)


def ways_to_place(
    world: World, place: PosLike, state: BlockState | str, *, operator: Flag = False
) -> list[Way]:
    """Returns clicks and looks after which that place holds that state, the plainest first."""
    return find_ways(world.building, as_pos(place), world.state(state), bool(operator))
