"""The suite `black-box`, and what is committed about the peers. None needs to be installed."""

import zlib

import msgspec
import pytest

from horizon.blocks import bundled_registry
from horizon.parity import suites
from horizon.parity.model.fixture import from_corpus
from horizon.parity.store import parser, recording
from horizon.parity.store.scores import Baseline, Failures, Score
from horizon.parity.views.lines import readable
from tools.peers import page
from tools.peers.__main__ import MINECRAFT, changes
from tools.peers.installing import PEERS

SUITE = suites.load("black-box")
TEXT = page.PAGE.read_text(encoding="utf-8")
CASES = page.cases(TEXT)


def parsed(text):
    (fixture,) = parser.parse(text, lambda _suite: bundled_registry())
    return fixture


@pytest.mark.parametrize("operation", SUITE.operations, ids=lambda each: each.name)
def test_what_a_tier_adds_decides_a_third_of_its_answers(operation):
    registry, decided = bundled_registry(), 0
    plain = {"air", "stone"} if "full_blocks" not in operation.name else set()
    for index in range(36):
        fixture = from_corpus(SUITE, operation, index, registry)
        (_, blocks, *more), *rest = fixture.values
        kept = [(cell, state) for cell, state in blocks if str(state.block) in plain]
        unfenced = [[] if isinstance(each, list) else (0.0, 0.0, 1000.0) for each in more]
        bare = fixture.with_values(((registry["stone"], kept, *unfenced), *rest))
        answer = fixture.answer(MINECRAFT)
        assert "error" not in answer
        decided += answer != bare.answer(MINECRAFT)
    assert decided >= 12


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("move_full_blocks (stone []) ((3 1 3) true) (0.5 0 0.4)", "mostly along x"),
        ("move_full_blocks (stone []) ((3 1 3) true) (0.4 0 -0.5)", "mostly along z"),
        ("move_offsets (stone [((1 1 1) bamboo)]) ((3 1 3) true) (1 0 0)", "bamboo"),
        ("run_surfaces (ice [((1 1 1) cobweb)]) ((3 1 3)) []", "cobweb and ice"),
        ("run_full_blocks (stone []) ((3 1 3)) [(2 [jump sneak] 0 0)]", "the key sneak"),
        ("run_full_blocks (stone []) ((3 1 3)) [(2 [forward] 0 0)]", "walking"),
    ],
)
def test_a_cause_names_the_featured_blocks_or_else_what_the_player_does(text, cause):
    assert SUITE.cause(parsed(f"black-box/{text}").values) == cause


@pytest.mark.parametrize(("x", "refused"), [(2.29, True), (2.3, False)])
def test_a_start_inside_a_block_is_refused_but_one_against_it_is_not(x, refused):
    text = f"black-box/move_full_blocks (stone [((1 1 1) stone)]) (({x} 1 1.5) true) (1 0 0)"
    assert ("OutOfScopeError" in parsed(text).answer(MINECRAFT)) == refused


def test_every_command_on_the_page_is_a_case_that_the_tool_keeps():
    assert len(CASES) == TEXT.count("horizon eval '") >= 5
    assert {each.peer for each in CASES} == {each.name for each in PEERS}


@pytest.mark.parametrize("case", CASES, ids=lambda each: each.peer)
def test_the_page_gives_the_librarys_answer_and_another(case):
    fixture, (game, peer) = parsed(case.fixture), case.answers.splitlines()
    assert game == f"game  {readable(fixture.lines(fixture.answer(MINECRAFT))[-1])}"
    assert peer.removeprefix("peer") != game.removeprefix("game")


def test_a_live_game_agrees_on_every_case(horizon, game):
    typed = "\n".join(" ".join(each.fixture.split()) for each in CASES)
    assert horizon("eval", *game, typed=typed).count("Match (") == len(CASES)


@pytest.mark.parametrize("peer", PEERS, ids=lambda each: each.name)
def test_a_baseline_is_of_todays_fixtures_and_the_page_shows_it(peer):
    card = TEXT.split(f"<!-- scorecard of {peer.name} -->")[1].split("<!-- end -->")[0]
    scores = Baseline.read(peer.baseline).scores
    assert f"Version {peer.version}." in card
    assert card.count("| `") == len(scores) > 0
    for name, score in scores.items():
        operation = name.partition("/")[2]
        path = recording.folder(MINECRAFT, SUITE.name) / f"{operation}.json"
        batches = msgspec.json.decode(path.read_bytes(), type=recording.Recording).batches
        inputs = {each.start: each.inputs_sha256 for each in batches}
        assert all(inputs[start] == each.inputs_sha256 for start, each in score.failures.items())
        assert f"| `{operation}` | {score.fixtures:,} | {score.share} |" in card


def score(bits, level=6):
    failures = {0: Failures("digest", zlib.compress(bytes([bits]), level))}
    return {"black-box/a": Score(8, 8 - bits.bit_count(), failures=failures)}


@pytest.mark.parametrize(
    ("now", "differs"),
    [
        (score(0b011), False),
        (score(0b011, level=0), False),
        (score(0b001), True),
        (score(0b111), True),
        (score(0b110), True),
        ({}, True),
    ],
    ids=["same", "packed otherwise", "better", "worse", "other fixtures", "dropped"],
)
def test_only_the_same_failures_equal_a_baseline(now, differs):
    assert len(list(changes(score(0b011), now))) == differs
