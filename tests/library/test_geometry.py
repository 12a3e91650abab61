"""What the corpora cannot show: the Python surface, the refusals, and that nothing else leaks."""

import copy
import gc
import math
import pickle
import sys
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from horizon import HorizonError
from horizon import geometry as g
from horizon.geometry import Aabb, Axis, BlockHit, BlockPos, BooleanOp, Direction, Layout, Vec3

SLAB = g.box(0, 0, 0, 1, 0.5, 1)
STAIRS = SLAB | g.box(0, 0.5, 0, 1, 1, 0.5)
UNIT = Aabb(0, 0, 0, 1, 1, 1)
FAR = BlockPos(2**31 - 1, 0, 0)

vectors = st.builds(Vec3, st.floats(), st.floats(), st.floats())
aabbs = st.builds(Aabb.between, vectors, vectors)
shapes = st.builds(g.create, *[st.floats() | st.sampled_from([0.0, 0.25, 1.0])] * 6)


def test_operators():
    assert Vec3(1, 2, 3) + Vec3(1, 1, 1) * 2 - 0.5 * Vec3(2, 2, 2) == Vec3(2, 3, 4)
    assert [*-Vec3(1, 2, 3)] == [-1.0, -2.0, -3.0]
    assert Vec3(1, 2, 3)[Axis.Z] == 3.0
    assert Vec3(0, 0, 0) in UNIT
    assert Vec3(1, 0, 0) not in UNIT
    assert FAR + BlockPos(1, 0, 0) == BlockPos(-(2**31), 0, 0)
    assert (g.BLOCK - SLAB).boxes() == [Aabb(0, 0.5, 0, 1, 1, 1)]
    assert not SLAB ^ g.box(0, 0, 0, 1, 0.5, 1)


def test_equality_is_by_bits():
    assert Vec3(0.0, 0, 0) != Vec3(-0.0, 0, 0)
    assert len({Vec3(math.nan, 0, 0), Vec3(math.inf - math.inf, 0, 0)}) == 1


@pytest.mark.parametrize(
    "value",
    [Vec3(1, -0.0, 0.1), UNIT, FAR, BlockHit(Vec3(1, 2, 3), Direction.UP, FAR, False)],
    ids=repr,
)
def test_values_survive_repr_pickle_and_copy(value):
    for other in (eval(repr(value)), pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert other == value
        assert hash(other) == hash(value)


def test_shapes_pickle_and_keep_their_identity():
    for shape in (STAIRS, STAIRS.face(Direction.UP), STAIRS.move(Vec3(0.1, 0, 0))):
        assert g.layout_of(pickle.loads(pickle.dumps(shape))) == g.layout_of(shape)
        assert copy.deepcopy(shape) is shape
    assert pickle.loads(pickle.dumps(g.BLOCK)) is g.BLOCK
    assert pickle.loads(pickle.dumps(g.EMPTY)) is g.EMPTY


def test_changing_the_boxes_does_not_change_the_shape():
    STAIRS.boxes().clear()
    assert len(STAIRS.boxes()) == 2


def test_faces_are_lazy_belong_to_an_identity_and_do_not_hold_their_parent():
    parent = g.from_layout(g.layout_of(STAIRS))
    assert parent._faces is None
    references = sys.getrefcount(parent)
    faces = [parent.face(side) for side in Direction]
    gc.collect()
    assert sys.getrefcount(parent) == references + faces.count(parent)
    assert parent.face(Direction.UP) is faces[Direction.UP]
    assert STAIRS.face(Direction.UP) is not faces[Direction.UP]


def comb(axis, cells):
    axes = [1, 1, 1]
    axes[axis] = cells
    return g.from_layout(Layout("cube", axes, "10" * (cells // 2)))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (g.GridTooLargeError, lambda: g.from_layout(Layout("cube", [1025, 1024, 1], ""))),
        (g.GridTooLargeError, lambda: g.from_layout(Layout("array", [10**30, [0.0], 1], ""))),
        (
            g.GridTooLargeError,
            lambda: comb(0, 2000).join_is_not_empty(comb(1, 2000), BooleanOp.AND),
        ),
        (g.GridTooLargeError, lambda: comb(0, 60_000).optimize()),
        (g.CoordinateError, lambda: g.from_layout(Layout("array", [[0.0, 0.0], 1, 1], "1"))),
        (g.CoordinateError, lambda: g.from_layout(Layout("array", [[math.nan], 1, 1], ""))),
        (g.CoordinateError, lambda: g.from_layout(Layout("cube", [2, 1, 1], "1"))),
        (g.CoordinateError, lambda: g.from_layout(Layout("cube", [3, 1, 1], "1x1"))),
        (g.CoordinateError, lambda: g.from_layout(Layout("cube", [2, 1, 1], "01", [0, 0, 0]))),
        (g.CoordinateError, lambda: g.box(1, 0, 0, 0, 1, 1)),
        (g.CoordinateError, lambda: BlockPos(2**31, 0, 0)),
        (g.IllegalJoinError, lambda: SLAB.join(SLAB, BooleanOp.SAME)),
        (g.EmptyShapeError, g.EMPTY.bounds),
        (g.VolumeTooLargeError, lambda: g.blocks_between(BlockPos(0, 0, 0), FAR)),
        (g.NonFiniteError, lambda: g.traverse_blocks(Vec3(0, math.nan, 0), Vec3(1, 1, 1))),
        (g.NonFiniteError, lambda: g.traverse_blocks(Vec3(-1e308, 0, 0), Vec3(1e308, 0, 0))),
        (
            g.NonFiniteError,
            lambda: g.sweep_intersected_blocks(Vec3(0, math.inf, 0), UNIT.low, UNIT),
        ),
        (
            g.BudgetError,
            lambda: list(g.sweep_intersected_blocks(Vec3(9, 0, 0), UNIT.low, UNIT, budget=20)),
        ),
    ],
)
def test_refusals(error, call):
    with pytest.raises(error) as caught:
        call()
    assert isinstance(caught.value, HorizonError)


def test_the_largest_grid_is_accepted():
    assert g.from_layout(Layout("cube", [1024, 1024, 1], "1" * 2**20)).bounds() == UNIT


def test_a_budget_runs_out_only_when_it_is_exceeded():
    ends = Vec3(0.5, 0.5, 0.5), Vec3(3.5, 0.5, 0.5)
    assert len(list(g.traverse_blocks(*ends, budget=4))) == 4
    ray = g.traverse_blocks(*ends, budget=3)
    assert [pos.x for pos in islice(ray, 3)] == [0, 1, 2]
    with pytest.raises(g.BudgetError, match="raise `budget`"):
        next(ray)


@given(vectors, vectors, aabbs, shapes, shapes, st.floats())
def test_no_arithmetic_error_leaks(a, b, box, first, second, t):
    results = [
        *(a.normalize(), a.projected_on(b), a.x_rot(t), Vec3.from_rotation(t, a.x), a.align(*Axis)),
        Vec3(*a.rotation(), first.collide(Axis.Y, box, t)),
        g.resolve_step_movement(box, a, lambda _: [first, second], on_ground=True, max_up_step=t),
    ]
    assert all(type(value) is float for result in results for value in result)
    assert (first ^ second).clip(a, b) is None or first or second


@given(vectors, vectors, aabbs)
def test_every_path_ends_or_is_refused(start, end, box):
    for path in (
        lambda: g.traverse_blocks(start, end, budget=50),
        lambda: g.sweep_intersected_blocks(start, end, box, budget=50),
    ):
        try:
            visits = list(path())
        except (g.NonFiniteError, g.BudgetError, g.VolumeTooLargeError):
            continue
        assert len(visits) <= 50


def test_26_3_looks_for_entities_a_step_higher():
    movement, step = Vec3(1, 0.25, 0), 0.6
    old = g.entity_collision_bounds(UNIT, movement, step, minecraft="26.1.2")
    assert old == Aabb(0, 0, 0, 2, 1.25, 1)
    assert g.entity_collision_bounds(UNIT, movement, step).max_y == 1.25 + 0.6000000238418579


def test_next_deflated_shrinks_by_one_step_and_widens_a_flat_axis():
    below, above = math.nextafter(1, 0), math.nextafter(1, 2)
    assert Aabb(0, 1, 0, 1, 1, 1).next_deflated() == Aabb(
        5e-324, below, 5e-324, below, above, below
    )


def test_batch_forms_give_the_bits_of_single_calls():
    rng = np.random.default_rng(1)
    chosen = [SLAB, STAIRS, g.BLOCK, g.EMPTY] * 25
    starts, ends = rng.uniform(-1, 2, (2, 100, 3))
    axes, distances = rng.integers(0, 3, 100), rng.uniform(-2, 2, 100)
    travelled = g.collide_many(chosen, axes, np.hstack([starts, ends]), distances)
    hits, (cells, offsets) = g.clip_many(chosen, starts, ends), g.traverse_many(starts, ends)
    assert 0 < hits.hit.sum() < 100 > (travelled == distances).sum()
    for i, shape in enumerate(chosen):
        start, end = Vec3(*starts[i]), Vec3(*ends[i])
        assert travelled[i] == shape.collide(int(axes[i]), Aabb.between(start, end), distances[i])
        hit = shape.clip(start, end)
        assert (Vec3(*hits.location[i]) if hits.hit[i] else None) == (hit and hit.location)
        visited = [[*pos] for pos in g.traverse_blocks(start, end)]
        assert cells[offsets[i] : offsets[i + 1]].tolist() == visited
    assert g.join_many([SLAB], [STAIRS], BooleanOp.NOT_SAME) == [(SLAB ^ STAIRS).boxes()]


_NEAR_SIXTEENTHS = st.builds(
    lambda n, off: n / 16 + off, st.integers(-1, 17), st.sampled_from([0, 0, 0, 6e-8, -6e-8, 1e-7])
)
_BOUNDARIES = st.lists(_NEAR_SIXTEENTHS, min_size=2, max_size=7, unique=True).map(sorted)


@given(st.tuples(_BOUNDARIES, _BOUNDARIES, _BOUNDARIES), st.randoms(use_true_random=False))
def test_optimize_is_joining_the_boxes_one_by_one(axes, random):
    cells = "".join(random.choice("01") for _ in range(math.prod(len(each) - 1 for each in axes)))
    shape, union = g.from_layout(Layout("array", axes, cells)), g.EMPTY
    for box in shape.boxes():
        union = union.join_unoptimized(g.shape_of(box), BooleanOp.OR)
    assert g.layout_of(shape.optimize()) == g.layout_of(union)


TAKE_AN_AXIS = [
    UNIT.min,
    UNIT.max,
    SLAB.min,
    SLAB.max,
    SLAB.coords,
    Vec3(1, 2, 3).align,
    g.Symmetry.SWAP_XY.source,
    g.Symmetry.SWAP_XY.inverts,
    lambda axis: UNIT.with_min(axis, 0),
    lambda axis: UNIT.with_max(axis, 0),
    lambda axis: Vec3(1, 2, 3).with_axis(axis, 0),
    lambda axis: SLAB.column(axis, 0.5, 0.5),
    lambda axis: SLAB.find_index(axis, 0.5),
    lambda axis: g.EMPTY.collide(axis, UNIT, 1),
    lambda axis: g.collide(axis, UNIT, [], 1),
]


@pytest.mark.parametrize("call", TAKE_AN_AXIS)
def test_only_an_axis_or_its_number_is_an_axis(call):
    assert call(2) == call(Axis.Z)
    for wrong in (3, -1):
        with pytest.raises(g.CoordinateError, match="Axis runs from 0 to 2"):
            call(wrong)
    with pytest.raises(TypeError, match="use its `axis`"):
        call(Direction.UP)
    for wrong in (True, 1.0, "y"):
        with pytest.raises(TypeError, match="member of Axis"):
            call(wrong)


def test_enums_do_not_stand_in_for_each_other():
    with pytest.raises(TypeError, match="member of Axis"):
        Vec3(1, 2, 3)[Direction.DOWN]
    with pytest.raises(TypeError, match="member of Direction"):
        SLAB.face(Axis.Y)
    with pytest.raises(g.CoordinateError, match="Direction runs from 0 to 5"):
        BlockPos(0, 0, 0).relative(6)
    with pytest.raises(g.ArrayError, match="use its `axis`"):
        g.collide_many([SLAB], [Direction.UP], [tuple(UNIT)], [1])


@pytest.mark.parametrize("wrong", [(1, 2), (1, 2, 3, 4), "123", 5, None, ("1", "2", "3")])
def test_a_position_is_three_numbers(wrong):
    with pytest.raises(TypeError, match="a Vec3 or three numbers"):
        UNIT.move(wrong)
    with pytest.raises(TypeError, match="a BlockPos or three ints"):
        Aabb.of_block(wrong)


def test_a_point_is_never_rounded_into_a_block_position():
    with pytest.raises(TypeError, match=r"see BlockPos\.containing"):
        Aabb.of_block((0.5, 0, 0))


def test_find_index_step_order_and_clipping_several_boxes():
    assert [SLAB.find_index(Axis.Y, y) for y in (-3, 0.25, 0.5, 7)] == [-1, 0, 1, 2]
    assert g.axis_step_order((1, 0, -2)) == (Axis.Y, Axis.Z, Axis.X)
    assert g.axis_step_order((2, 0, -2)) == (Axis.Y, Axis.X, Axis.Z)
    hit = Aabb.clip_boxes([UNIT.move((2, 0, 0)), UNIT], (0, 0.5, 0.5), (8, 0.5, 0.5), (4, 0, 0))
    assert hit == BlockHit((4, 0.5, 0.5), Direction.WEST, (4, 0, 0), False)
