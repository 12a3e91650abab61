"""Answers in which a candidate leaves out some parts, or says that it has none.

Such an answer opens with a line that says so. That line is not ASCII, so only Horizon can have
written it, from what a candidate declared in its greeting.
"""

from dataclasses import replace

from horizon.parity.model import answers
from horizon.parity.model.answers import Line
from horizon.parity.model.arguments import Meaning, Record
from horizon.parity.model.differences import words

READS = "reads"
LEAVES_OUT = "\u00a7 leaves out "
UNSUPPORTED = "\u00a7 unsupported: "


def parts_of(declared: list[Record]) -> list[str]:
    """Every name that a candidate may leave out: `reads`, a label, or LABEL.FIELD."""
    names = [READS] * any(form.meaning is Meaning.READ for form in declared)
    for form in declared:
        names += [form.name, *(f"{form.name}.{field}" for field in form.fields)]
    return list(dict.fromkeys(names))


def left_out_of(ours: str) -> list[str]:
    """The parts that an answer says it leaves out."""
    heading = ours.partition("\n")[0]
    return heading.removeprefix(LEAVES_OUT).split() if heading.startswith(LEAVES_OUT) else []


def compared(declared: list[Record], text: str, left_out: list[str]) -> list[Line]:
    """An answer's lines, without those parts."""
    if text.startswith(LEAVES_OUT):
        text = text.partition("\n")[2]
    lines = answers.parse(declared, text) if text else []
    kept = []
    for line in lines:
        if line.label not in left_out and not (line.is_read and READS in left_out):
            fields = (each for each in line.fields if f"{line.label}.{each.name}" not in left_out)
            kept.append(replace(line, fields=tuple(fields)))
    return kept


def side_by_side(declared: list[Record], ours: str, theirs: str) -> tuple[list[Line], list[Line]]:
    """The lines of two answers, both without the parts that the first leaves out."""
    left_out = left_out_of(ours)
    return compared(declared, ours, left_out), compared(declared, theirs, left_out)


def compared_text(declared: list[Record], text: str, left_out: list[str]) -> str:
    """The exact text of what is compared of an answer."""
    if not left_out:
        return text
    return "\n".join(" ".join(words(line)) for line in compared(declared, text, left_out))


def compares_anything(declared: list[Record], left_out: list[str]) -> bool:
    """Whether some value of some result is left to compare."""
    return any(
        form.name not in left_out and f"{form.name}.{field}" not in left_out
        for form in declared
        if form.meaning is not Meaning.READ
        for field in form.fields
    )
