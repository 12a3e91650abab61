"""The page's pictures, as a browser lays them out."""

import html as markup
import json
import os
import re
import shutil
import struct
import subprocess

import msgspec
import pytest

from horizon.blocks import bundled_registry
from horizon.parity import suites
from horizon.parity.model.arguments import FLAG, FLOAT, Real
from horizon.parity.model.differences import leaves
from horizon.parity.model.evidence import Evidence
from horizon.parity.model.fixture import from_corpus
from horizon.parity.model.mismatch import judge, merged
from horizon.parity.repro.checker import Answers
from horizon.parity.store.outcome import Outcome
from horizon.parity.views import html

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")

MEASURE = """<script>
const seen = [...document.querySelectorAll(".views")].map(views => {
  const frame = views.querySelector("svg").getBoundingClientRect(), roles = {};
  for (const path of views.querySelector("svg").querySelectorAll(".figure")) {
    const box = path.getBoundingClientRect(), role = path.classList[1];
    if (box.right >= frame.left && box.left <= frame.right && box.bottom >= frame.top
        && box.top <= frame.bottom && path.querySelector("title").textContent)
      roles[role] = Math.max(roles[role] || 0, box.width, box.height);
  }
  return [views.previousElementSibling.textContent, roles];
});
const overflows = document.documentElement.scrollWidth > innerWidth;
const fetched = performance.getEntriesByType("resource");
document.body.textContent = JSON.stringify({seen, overflows, fetched});
</script>"""


def with_a_slip(fixture):
    """The fixture's answer with a late place moved by half a block, or another flag or block."""
    texts = (ours := fixture.answer("26.1.2")).split("\n")
    found = [
        (leaf.in_blocks and line.label != "axis", place, column, leaf)
        for place, line in enumerate(fixture.lines(ours))
        for column, leaf in enumerate(leaves(line)[:2], 1)
        if not line.is_read and (leaf.kind is FLAG or isinstance(leaf.kind, Real))
    ]
    if not found:
        slipped = re.sub(r"minecraft:\S+", "minecraft:stone", ours, count=1)
        return None if slipped == ours else judge(fixture, slipped, {"recording": ours})
    _, place, column, leaf = max(found, key=lambda each: (each[0], -abs(each[1] - 20), each[2]))
    words = texts[place].split(" ")
    if leaf.kind is FLAG:
        words[column] = "true" if leaf.value == "false" else "false"
    elif abs(leaf.value) < 1e9:
        words[column] = struct.pack(">f" if leaf.kind == FLOAT else ">d", leaf.value + 0.5).hex()
    texts[place] = " ".join(words)
    return judge(fixture, "\n".join(texts), {"recording": ours})


def outcome_of(suite, folder):
    """For each operation, the easiest of a few slipped fixtures, saved as a run would save it."""
    registry, mismatches = bundled_registry() if suite.needs_registry else None, []
    for operation in suite.available("26.1.2"):
        size = operation.corpus(registry).size
        fixtures = {
            i: from_corpus(suite, operation, i, registry) for i in range(1, size, size // 5)
        }
        if found := list(filter(None, map(with_a_slip, fixtures.values()))):
            easiest = merged(found)
            answers = Answers(
                fixtures[easiest.index], easiest.ours, easiest.theirs, Evidence.RECORDED, "26.1.2"
            )
            mismatches.append(
                msgspec.structs.replace(easiest, file=str(answers.case().save(folder)))
            )
    return Outcome(suite=suite.name, status=1, mismatches=mismatches)


def measured(page, folder):
    """The page forbids scripts, so its copy is let run the one that measures it."""
    assert "<script" not in page
    file = folder / "measured.html"
    file.write_text(re.sub(r"<meta http-equiv[^>]*>", "", page) + MEASURE, encoding="utf-8")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync dump-dom window-size=1100,800"
    flags += " no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    command = [CHROMIUM, *(f"--{each}" for each in flags.split()), f"--user-data-dir={folder}/user"]
    done = subprocess.run(
        [*command, file.as_uri()], capture_output=True, text=True, timeout=120, check=True
    )
    return json.loads(markup.unescape(re.search(r"(?s)<body>(.*})", done.stdout)[1]))


def test_every_suite_about_space_has_pictures_that_fill_their_frames(tmp_path):
    spatial = [each for each in suites.select([]) if each.needs_game]
    page = html.render([outcome_of(each, tmp_path) for each in spatial]).decode()
    (tmp_path / "page.html").write_text(page, encoding="utf-8")
    found = measured(page, tmp_path)
    assert (found["fetched"], found["overflows"]) == ([], False)
    drawn = {re.search(r"MISMATCH ([\w/-]+)", title)[1]: roles for title, roles in found["seen"]}
    for suite in spatial:
        sizes = [
            max(roles.values(), default=0)
            for name, roles in drawn.items()
            if name.startswith(f"{suite.name}/")
        ]
        assert max(sizes, default=0) > 60, suite.name
    assert drawn["world/collide"].keys() >= {"subject", "asked", "left", "right", "scenery"}
    assert drawn["world/walk"].keys() >= {"subject", "asked", "left", "right"}
    assert drawn["movement/player"].keys() >= {"left", "right", "scenery"}
    assert drawn["world/clip"].keys() >= {"asked", "left", "right"}
    assert drawn["survival/every_state"].keys() >= {"subject"}
