"""Fixtures as people type them."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horizon.blocks import bundled_registry
from horizon.parity import suites
from horizon.parity.model.fixture import from_corpus
from horizon.parity.repro import strategies
from horizon.parity.store import parser
from horizon.parity.store.parser import ParseError

OPERATIONS = [(suite, each) for suite in suites.select([]) for each in suite.operations]
VEC3 = "geometry/vec3 v=(1.0 -0.5 2.0)"
WORLD = "([dirt] [] 15 [] none none)"


@pytest.fixture(scope="module")
def registry():
    """Some suites draw over blocks and items that the sample lacks."""
    return bundled_registry()


@pytest.fixture(scope="module")
def parse(registry):
    return lambda text: parser.parse(text, lambda _suite: registry)


@pytest.mark.parametrize(
    "text",
    [
        "geometry/vec3 (1 -.5 2)",
        "\ufeff# a comment\r\n\r\n  GEOMETRY/Vec3   V = ( +1 , \u22120.5 , 2E0 )  # another\r\n",
        "geometry/vec3 v=(z=2 x=0x3FF0000000000000 bfe0000000000000)",
    ],
)
def test_spellings_of_one_fixture(parse, text):
    assert [each.text for each in parse(text)] == [VEC3]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings(parse, encoding):
    assert parse(parser.decode(VEC3.encode(encoding)))[0].text == VEC3


def test_states_floats_and_special_values(parse):
    (fixture,) = parse(f"survival/light Minecraft:Wheat [ AGE = 3 ] (0 64 0) {WORLD}")
    assert str(fixture.values[0]) == "wheat[age=3]"
    pitch, yaw = parse("geometry/look 0.1 -Infinity")[0].values
    assert (pitch, yaw) == (0.10000000149011612, -math.inf)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\ngeometry/vec3 (1 2)", r"line 3, column 19: expected z \(double\), but found '\)'"),
        ("geometry/vec3 (1 2 3", r"column 21: expected `\)` to close v, which is \(x y z\)"),
        ("geometry/vec3 (1 2 3) 4", "column 23: expected the end"),
        ("geometry/vec3 (1 2 x)", "column 20: .* as a decimal, or as 0x and 16 hex digits"),
        ("geometry/vec3 (4000000000000000 0 0)", "can be read two ways"),
        ("geometry/vec3 w=(1 2 3)", "w is no part of vec3"),
        ("geometry/vce3 (1 2 3)", "did you mean vec3"),
        ("vec3 (1 2 3)", "expected SUITE/OPERATION"),
        ("java/ints 2147483648 0", "a whole number from -2147483648 to 2147483647"),
        ("geometry/traverse (nan 0 0) (0 0 0) 1", "finite double"),
        (f"survival/light wheet (0 0 0) {WORLD}", "column 16: .*did you mean wheat"),
        ("geometry/shape_build " + "face(" * 5000, "limit of 32"),
        ("geometry/shape_movement (0 0 0 1 1 1) (0 0 0) [" + "block " * 256, "limit of 255 items"),
        ("#" * (parser.MAX_BYTES + 1), "limit of 1,048,576 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_errors_say_where_and_what(parse, text, message):
    with pytest.raises(ParseError, match=message):
        parse(text)


@pytest.mark.parametrize(("suite", "operation"), OPERATIONS, ids=lambda each: each.name)
def test_text_gives_the_same_bytes_back(parse, registry, suite, operation):
    def round_trip(fixture):
        assert (
            parse(fixture.text)[0].packed == parse(fixture.text.upper())[0].packed == fixture.packed
        )

    round_trip(from_corpus(suite, operation, 7, registry))
    settings(max_examples=10)(given(strategies.fixtures(suite, operation, registry))(round_trip))()


@given(st.data())
def test_damaged_text_is_refused_or_is_a_fixture(parse, registry, data):
    text = from_corpus(*data.draw(st.sampled_from(OPERATIONS)), 3, registry).text
    at = data.draw(st.integers(0, len(text)))
    text = text[:at] + data.draw(st.text(max_size=3)) + text[at + data.draw(st.integers(0, 3)) :]
    try:
        fixtures = parse(text)
    except ParseError as error:
        assert str(error).startswith("line ")  # noqa: PT017 - either outcome is allowed
    else:
        assert all(parse(each.text)[0].packed == each.packed for each in fixtures)
