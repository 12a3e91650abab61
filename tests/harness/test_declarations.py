"""A fixture, a generator or a function that does not fit its declaration is a loud error."""

import re
import struct
from dataclasses import replace

import pytest
from conftest import ROOT

from horizon.geometry import Aabb, Vec3
from horizon.parity import suites
from horizon.parity.model import arguments
from horizon.parity.model.arguments import DOUBLE, Meaning, record
from horizon.parity.model.fixture import Fixture, from_corpus
from horizon.parity.model.suite import drawn
from horizon.parity.store.parser import parse_one
from horizon.parity.stream.errors import LayoutError

GEOMETRY = suites.load("geometry")
CLIP = "geometry/aabb_clip box=(0 0 0 1 1 1) start=(-1 .5 .5) end=(2 .5 .5)"
ILLEGAL_JOIN = bytes([6, 15, 1, 1])  # join(true block block), which the library refuses to build


@pytest.mark.parametrize(
    ("operation", "packed", "message"),
    [
        ("sincos", bytes(9), "longer"),
        ("sincos", bytes(7), "shorter"),
        ("symmetry", bytes([0, 48]), "number 48 of only 48"),
        ("shape_build", ILLEGAL_JOIN + b"\0", "longer"),
    ],
)
def test_a_reader_uses_exactly_the_whole_fixture(operation, packed, message):
    fixture = Fixture(GEOMETRY, GEOMETRY.operation(operation), packed)
    with pytest.raises(LayoutError, match=message):
        fixture.answer("26.3")
    with pytest.raises(LayoutError, match=message):
        _ = fixture.text


def test_an_argument_that_cannot_be_built_is_an_answer():
    fixture = Fixture(GEOMETRY, GEOMETRY.operation("shape_build"), ILLEGAL_JOIN)
    assert fixture.answer("26.3") == "error IllegalArgumentException"


@pytest.mark.parametrize(
    ("operation", "values", "message"),
    [
        ("look", (1.0,), r"not the declared \(pitch, yaw\)"),
        ("look", {"pitch": 1.0, "roll": 2.0}, r"not the declared \(pitch, yaw\)"),
        ("shape_build", ("sphere",), "'sphere' is none of the declared empty, block"),
        ("traverse", ((0.0,) * 3, (1.0,) * 3, 0), "0 is not from 1 to 255"),
        ("shape_movement", ((0.0,) * 6, (0.0,) * 3, ["block"] * 256), "over the limit of 255"),
    ],
)
def test_a_generator_gives_what_is_declared(operation, values, message):
    wrong = replace(GEOMETRY.operation(operation), fixtures=drawn(1, lambda _rng: values))
    with pytest.raises(LayoutError, match=message):
        from_corpus(GEOMETRY, wrong, 0, None)


def test_fields_given_by_name_are_packed_in_the_declared_order():
    pair = record("pair", a=DOUBLE, b=DOUBLE)
    assert arguments.pack(pair, {"b": 2.0, "a": 1.0}) == struct.pack("<dd", 1.0, 2.0)


def test_an_answer_function_takes_the_declared_names_in_order():
    swapped = replace(GEOMETRY.operation("look"), function=lambda out, yaw, pitch: None)
    with pytest.raises(LayoutError, match=r"takes \(out, yaw, pitch\), but look declares"):
        _ = swapped.answer


def test_two_types_of_one_suite_cannot_share_a_name():
    clash = record("clash", a=record("twin", x=DOUBLE), b=record("twin", y=DOUBLE))
    operations = [replace(GEOMETRY.operation("look"), arguments=clash)]
    with pytest.raises(LayoutError, match="two different types are named twin"):
        _ = replace(GEOMETRY, operations=operations).layout


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ("atan2(Out out, double x, double y)", "takes x where y is declared"),
        ("atan2(Out out, float y, double x)", "double cannot be read as float"),
        ("atan2(Out out, double y, double x, int more)", "does not take the declared"),
        ("arctangent(Out out, double y, double x)", "no static void method atan2"),
    ],
)
def test_an_adapter_takes_what_is_declared(horizon, checkout, wrong, message):
    adapter = "oracle/horizon/suites/java/SuiteAdapter.java"
    checkout.edit(adapter, "atan2(Out out, double y, double x)", wrong)
    (outcome,) = horizon.json("parity", "java", "--quick", "--jobs", 1, status=3)["suites"]
    assert message in outcome["problems"][0]


def test_a_fixture_gives_the_librarys_objects_and_named_fields():
    fixture = parse_one(CLIP, lambda _suite: None)
    assert fixture.objects("26.3") == {
        "box": Aabb(0, 0, 0, 1, 1, 1),
        "start": Vec3(-1, 0.5, 0.5),
        "end": Vec3(2, 0.5, 0.5),
    }
    (line,) = fixture.lines(fixture.answer("26.3"))
    assert (line.values, line.fields[0].meaning) == ({"point": (0.0, 0.5, 0.5)}, Meaning.POINT)
    assert fixture.lines("clip none")[0].values == {"point": "none"}


@pytest.mark.parametrize("text", ["", "clip", "clip +1", "clip none none", "clap none", "clip  "])
def test_text_that_fits_no_declared_line_is_kept_as_words(text):
    (line,) = parse_one(CLIP, lambda _suite: None).lines(text)
    assert line.declared is None
    assert " ".join([line.label, *line.values.values()]) == text


def test_the_manuals_operation_is_the_real_one():
    page = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    steps = re.findall(r"(?s)`([\w/]+\.(?:py|java))`[^`]*```diff\n(.*?)```", page)
    assert len(steps) == 3
    for file, added in steps:
        assert re.sub(r"(?m)^\+", "", added) in (ROOT / file).read_text(encoding="utf-8")
