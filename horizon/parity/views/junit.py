"""JUnit XML: a test suite for each suite, and a test case for each operation."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from horizon.parity.errors import MISMATCH
from horizon.parity.model.mismatch import Mismatch
from horizon.parity.store.outcome import Outcome
from horizon.parity.views.mismatches import describe, headline, new_first
from horizon.parity.views.text import harmless


def render(outcomes: Sequence[Outcome]) -> bytes:
    """The whole document. An operation that fails only as its baseline does is skipped."""
    root = Element("testsuites", name="horizon")
    root.extend(map(_suite, outcomes))
    for element in (root, *root):
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(count, str(len(element.findall(f".//{tag}"))))
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _operations(mismatch: Mismatch) -> list[str]:
    return mismatch.operations or [mismatch.operation]


def _suite(outcome: Outcome) -> Element:
    suite = Element("testsuite", name=outcome.suite, time=f"{outcome.seconds:.3f}")
    properties = SubElement(suite, "properties")
    for name in ("evidence", "fixtures", "lines"):
        SubElement(properties, "property", name=name, value=harmless(str(getattr(outcome, name))))

    def case(name: str) -> Element:
        return SubElement(suite, "testcase", classname=f"horizon.{outcome.suite}", name=name)

    failing = [name for each in outcome.mismatches for name in _operations(each)]
    for name in dict.fromkeys([*outcome.operations, *failing]):
        element = case(name)
        if groups := [each for each in new_first(outcome.mismatches) if name in _operations(each)]:
            tag = "skipped" if groups[0].is_known else "failure"
            failure = SubElement(element, tag, message=harmless(headline(groups[0])))
            failure.text = "\n\n".join(map(describe, groups))
    if outcome.problems:
        text = harmless("\n".join(outcome.problems))
        tag = "failure" if outcome.status == MISMATCH else "error"
        SubElement(case("run"), tag, message=text.partition("\n")[0]).text = text
    return suite
