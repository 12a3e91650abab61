"""Contact reports: the tracker alone, under hostile callbacks, and wired into a world."""

import math
import tracemalloc

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from horizon.geometry import Aabb, BlockPos, Vec3
from horizon.world import Entity, World
from horizon.world.contacts import SCENERY, ContactError, Flags, Kind, Placement, Result, Tracker
from horizon.world.solids import BoxSolid

REPORT = Flags.REPORT
FLYING = Flags.MISSILE | Flags.ALIGN_PATH | Flags.PATH_CLIPPED


class Rig:
    """A and B both report. `heard()` gives what came since it was last called."""

    def __init__(self, tracker):
        self.tracker, self.reports = tracker, []
        tracker.subscribe(self.reports.append)
        self.a, self.b = tracker.spawn("A"), tracker.spawn("B")

    def heard(self):
        words = [f"{r.kind} {r.id}{r.other_id or ''}" for r in self.reports]
        self.reports.clear()
        return words

    def run(self, time, *hits, **options):
        return self.tracker.report_pass(self.a, time, hits, **options), self.heard()

    def once(self, action):
        """Does something inside the next callback."""

        def observer(_report):
            self.tracker.unsubscribe(observer)
            action()

        self.tracker.subscribe(observer)


@pytest.fixture
def rig():
    return Rig(Tracker())


STARTS, ENDS = ["start AB", "start BA"], ["end AB", "end BA"]


def test_start_refresh_and_strict_expiry(rig):
    assert rig.run(5.0, rig.b) == (True, STARTS)
    assert rig.run(5.5, rig.b) == rig.run(6.5) == (False, [])
    assert rig.run(6.5001) == (False, ENDS)
    assert rig.tracker.diagnostics()[:2] == (0, 0)


def test_ethereal(rig):
    rig.b.flags |= Flags.ETHEREAL
    rig.run(1.0, rig.b)
    assert (rig.run(1.0), rig.run(1.05)) == ((False, []), (False, ENDS))


def test_ignore_hides_only_the_start(rig):
    rig.b.flags |= Flags.IGNORE
    assert (rig.run(0, rig.b), rig.run(2)) == ((True, ["start BA"]), (False, ENDS))


def test_a_callback_deletes_the_peer(rig):
    rig.once(lambda: rig.tracker.delete(rig.b))
    assert (rig.run(0, rig.b), rig.run(2)) == ((True, ["start AB"]), (False, ["end AB"]))


def test_a_replaced_peer_is_another_contact(rig):
    rig.run(0, rig.b)
    assert rig.run(0.5, rig.tracker.spawn("B")) == (True, STARTS)
    assert rig.tracker.diagnostics().entries == 2
    assert (rig.run(1.25), rig.run(1.75)) == ((False, ["end AB"]), (False, ENDS))


def test_the_latch(rig):
    passes = [rig.run(0, hit_environment=hit)[0] for hit in (True, True, False, True)]
    assert passes == [True, False, False, True]
    rig.run(0)
    assert [rig.run(0, SCENERY) for _ in range(3)] == [(True, ["environment A"])] * 3
    rig.a.walkable = True
    assert [rig.run(0, previous_walkable=was)[0] for was in (True, False)] == [False, True]


def test_static_and_as_environment_peers(rig):
    rig.run(0, rig.b)
    rig.b.flags |= Flags.STATIC
    assert rig.run(2, rig.b) == (True, ["environment A", *ENDS])
    rig.b.flags = REPORT | Flags.AS_ENVIRONMENT
    assert [rig.run(3, rig.b), rig.run(3, rig.b), rig.run(9)] == [
        (True, ["environment A"]),
        (False, []),
        (False, []),
    ]


def test_what_a_pass_skips(rig):
    rig.b.flags |= Flags.HIDDEN
    assert rig.run(0, rig.a, rig.b, Tracker().spawn("stranger")) == (False, [])
    assert rig.run(math.nan, SCENERY) == (False, [])
    rig.tracker.leave_world(rig.a)
    assert rig.run(0, SCENERY) == (False, [])
    rig.tracker.enter_world(rig.a)
    assert rig.run(0, SCENERY)[0]


def test_contact_flags_and_sequence(rig):
    rig.b.contact = True
    rig.tracker.report_pass(rig.a, 0, [rig.b, SCENERY])
    assert [(r.sequence, r.contact, r.other_contact) for r in rig.reports] == [
        (1, False, True),
        (2, True, False),
        (3, False, False),
    ]


@pytest.mark.parametrize(
    ("before", "in_callback", "peer", "after"),
    [
        (FLYING, None, Flags.NONE, Flags.NONE),
        (REPORT | FLYING, None, Flags.IGNORE, REPORT | FLYING),
        (REPORT, REPORT | FLYING, Flags.NONE, REPORT | FLYING),
        (REPORT | FLYING, REPORT | Flags.ALIGN_PATH, Flags.NONE, REPORT),
        (REPORT, REPORT | FLYING, Flags.STATIC, REPORT),
        (REPORT | FLYING, REPORT | Flags.ALIGN_PATH, Flags.STATIC, REPORT | Flags.ALIGN_PATH),
    ],
)
def test_missiles(rig, before, in_callback, peer, after):
    rig.a.flags, rig.b.flags = before, peer
    rig.once(lambda: in_callback and rig.tracker.set_flags(rig.a, in_callback))
    rig.run(0, rig.b)
    assert rig.a.flags == after


@pytest.mark.parametrize(
    ("edge", "heard", "owners"),
    [
        (lambda t, a: t.leave_world(a), ENDS, 2),
        (lambda t, a: t.teleport(a), ENDS, 2),
        (lambda t, a: t.set_flags(a, Flags.HIDDEN), ENDS, 2),
        (lambda t, a: t.delete(a), ENDS, 1),
        (lambda t, _: t.clear_world(), [*ENDS, *reversed(ENDS)], 0),
        (lambda t, _: t.reset(), [], 0),
    ],
)
def test_lifetime_edges(rig, edge, heard, owners):
    """A is latched and holds B; B holds A."""
    rig.tracker.report_pass(rig.a, 0, [rig.b], hit_environment=True)
    rig.tracker.report_pass(rig.b, 0, [rig.a])
    rig.heard()
    edge(rig.tracker, rig.a)
    assert (rig.heard(), rig.tracker.diagnostics().owners) == (heard, owners)


@pytest.mark.parametrize("stop", ["reset", "dispose", "delete"])
def test_a_callback_cancels_the_rest_of_the_ends(rig, stop):
    rig.run(0, rig.b, rig.tracker.spawn("C"))
    rig.once(lambda: getattr(rig.tracker, stop)(*[rig.a][: stop == "delete"]))
    rig.tracker.subscribe((later := []).append)
    assert rig.run(2) == (False, ["end AB"])
    assert len(later) == (stop == "delete")


def test_a_leaving_body_gets_no_new_contacts(rig):
    rig.run(0, rig.b)
    results = []
    rig.once(
        lambda: results.extend(
            rig.tracker.report_pass(x, 0, [y]) for x, y in ((rig.a, rig.b), (rig.b, rig.a))
        )
    )
    rig.tracker.teleport(rig.a)
    assert (results, rig.heard()) == ([False, False], ENDS)


def test_deleting_an_owner_that_waits_in_a_clearing_ends_it_then(rig):
    c = rig.tracker.spawn("C")
    rig.run(0, c)
    rig.tracker.report_pass(rig.b, 0, [c])
    rig.heard()
    rig.once(lambda: rig.tracker.delete(rig.b))
    rig.tracker.clear_world()
    assert rig.heard() == ["end AC", "end BC", "end CB", "end CA"]


def test_observers_are_isolated_and_disposal_is_final(rig, caplog):
    rig.tracker.subscribe(lambda _report: 1 / 0)
    rig.tracker.subscribe((later := []).append)
    with pytest.raises(ContactError, match="subscribed already"):
        rig.tracker.subscribe(later.append)
    rig.run(0, rig.b)
    assert (len(later), caplog.text.count("ZeroDivisionError")) == (2, 2)
    rig.tracker.dispose()
    rig.tracker.dispose()
    assert rig.tracker.diagnostics() == (0, 0, 0, 0, 0, 2)
    for call in (lambda: rig.run(0), rig.tracker.reset, lambda: rig.tracker.subscribe(print)):
        with pytest.raises(ContactError, match="disposed"):
            call()


def test_placement(rig):
    hooks = [
        "commit",
        "store_stationary_falls",
        "respond",
        "set_stationary_flags",
        "update_broad_phase",
    ]
    calls = []
    noting = type(
        "Noting", (Placement,), {name: lambda _, name=name: calls.append(name) for name in hooks}
    )
    placement = noting(rig.tracker, rig.a)
    rig.once(lambda: calls.append("pass"))
    assert placement.succeed(0, [SCENERY], hit_environment=False) is Result.PLACED
    assert calls == [hooks[0], "pass", *hooks[1:]]
    calls.clear()
    rig.once(lambda: setattr(rig.a, "velocity", Vec3(1, 0, 0)))
    placement.succeed(0, [SCENERY], hit_environment=False)
    assert calls == [name for name in hooks if name != "respond"]
    failures = [placement.fail(0, [rig.b], hit_environment=False) for _ in range(2)]
    assert (failures, calls[-2:]) == ([Result.COLLIDED, Result.NO_VALID_POSITION], ["respond"] * 2)


slots, flag_sets = st.integers(0, 3), st.sets(st.sampled_from(list(Flags)), max_size=2)
actions = st.tuples(
    st.sampled_from(
        ["hit", "hit", "hit", "hide", "flag", "delete", "respawn", "raise", "leave", "clear"]
    ),
    slots,
    slots,
    flag_sets,
)


class Hostile(RuleBasedStateMachine):
    """Every action may also be lined up to happen inside a callback."""

    def __init__(self):
        super().__init__()
        self.tracker, self.time, self.depth, self.raised = Tracker(), 0.0, 0, 0
        self.bodies = [self.tracker.spawn(i) for i in range(4)]
        self.ids = {body.key: body.id for body in self.bodies}
        self.lined_up, self.heard, self.nested = [], [], False
        self.tracker.subscribe(self.meddle)
        self.tracker.subscribe(self.heard.append)

    def meddle(self, _report):
        self.nested |= self.depth > 0
        self.depth += 1
        try:
            if self.lined_up:
                self.act(*self.lined_up.pop())
        finally:
            self.depth -= 1

    def act(self, what, slot, other, flags):
        tracker, body = self.tracker, self.bodies[slot]
        if what == "hit":
            tracker.report_pass(
                body,
                self.time,
                [self.bodies[other], self.bodies[other - 1]],
                hit_environment=bool(flags),
            )
        elif what in ("hide", "flag"):
            chosen = Flags(sum(flag.value for flag in flags)) | REPORT
            tracker.set_flags(body, chosen | Flags.HIDDEN if what == "hide" else chosen)
        elif what == "respawn":
            new = self.bodies[slot] = tracker.spawn(slot)
            assert new.key not in self.ids
            self.ids[new.key] = slot
        elif what == "raise" and self.depth:
            self.raised += 1
            raise RuntimeError
        elif what == "clear":
            tracker.clear_world()
        elif what != "raise":
            (tracker.delete if what == "delete" else tracker.teleport)(body)
            assert body.key not in tracker._tables

    @rule(action=actions, inside=st.lists(actions, max_size=3), wait=st.sampled_from([0, 0.5, 1.5]))
    def step(self, action, inside, wait):
        self.time += wait
        self.lined_up = inside
        self.act(*action)

    @invariant()
    def all_is_in_order(self):
        state, numbers = self.tracker.diagnostics(), [each.sequence for each in self.heard]
        assert (state.queued, state.leaving, state.observer_failures) == (0, 0, self.raised)
        assert numbers == sorted(set(numbers))
        assert not self.nested
        for each in self.heard:
            assert (self.ids[each.key], self.ids.get(each.other_key)) == (each.id, each.other_id)
            assert (each.kind is Kind.ENVIRONMENT) == (each.other_key is None)
        for key, table in self.tracker._tables.items():
            assert table
            assert self.tracker.is_active(self.tracker._bodies[key])

    def teardown(self):
        self.tracker.dispose()
        assert self.tracker.diagnostics()[:5] == (0, 0, 0, 0, 0)


TestHostile = Hostile.TestCase
TestHostile.settings = settings(max_examples=60, stateful_step_count=30)


@pytest.fixture
def scene(registry):
    world = World(registry)
    world.fill((-9, -1, -9), (9, -1, 9), "stone")
    player, rig = Entity(Vec3(0.5, 0, 0.5)), Rig(world.contacts)
    world.contacts.track(player, "P")
    return world, player, rig


def test_a_move_reports_blocks_solids_and_entities(scene):
    world, player, rig = scene
    boat, crate = (
        Entity(Vec3(0.5, 0, 2.5), 1, 1, collidable=True),
        BoxSolid([Aabb(-2, 0, 0, -1, 2, 1)]),
    )
    world.entities.append(boat)
    world.solids.add(crate)
    world.contacts.track(boat, "B")
    world[2, 1, 0] = "stone"

    def moved(x, z):
        world.move(player, Vec3(x, -0.08, z))
        return rig.heard()

    assert (moved(0, 0), moved(0.1, 0)) == (["environment P"], [])
    assert moved(3, 0) == ["environment P"]
    assert BlockPos(2, 1, 0) in world.contacts.latest.blocks
    assert moved(-5, 0) == [f"start P{crate}"]
    assert (moved(1.2, 0), moved(0, 3)) == ([], ["start PB", "start BP"])
    crate.removed = True
    for _ in range(20):
        world.tick()
    assert moved(0, 0) == []
    world.tick()
    assert moved(0, 0) == [f"end P{crate}", "end PB", "end BP"]
    world.contacts.dispose()
    assert world.move(player, Vec3(1, 0, 0)) == Vec3(1, 0, 0)


def test_bodies_that_press_on_each_other_have_a_contact_each(rig):
    rig.tracker.report_pass(rig.b, 0, [rig.a])
    assert rig.run(0, rig.b) == (True, ["start BA", "start AB", "start AB", "start BA"])
    rig.tracker.report_pass(rig.b, 2, [rig.a])
    assert rig.run(2) == (False, ["end AB", "end BA"])
    assert rig.tracker.diagnostics().entries == 1


def test_placing(scene):
    world, player, _ = scene
    results = [world.contacts.place(player, Vec3(0, y, 0)) for y in (-1, -1, 5)]
    assert results == [Result.COLLIDED, Result.NO_VALID_POSITION, Result.PLACED]
    assert player.position.y == 5


def test_a_steady_contact_retains_no_memory(rig):
    rig.run(0, rig.b)
    tracemalloc.start()
    try:
        sizes = []
        for passes in (100, 10_000):
            for tick in range(passes):
                rig.tracker.report_pass(rig.a, tick / 20, [rig.b], hit_environment=True)
            sizes.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert sizes[1] - sizes[0] < 200
