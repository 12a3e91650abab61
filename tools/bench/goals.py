"""Every ratio that has a goal, as one table and as JSON."""

import json
from pathlib import Path
from typing import NamedTuple

from tools.markdown import table

Ratios = dict[str, float]
"""What a part of the benchmark has measured, by the names of the goals."""


class Goal(NamedTuple):
    """A ratio that must be reached, or with `at_most` one that must not be passed."""

    name: str
    title: str
    value: float
    at_most: bool = False

    def is_met_by(self, ratio: float) -> bool:
        """Say whether that ratio is good enough."""
        return ratio <= self.value if self.at_most else ratio >= self.value


GOALS = [
    Goal("join", "Shape join with its boxes, against the game", 5),
    Goal("collide", "Shape collide, against the game", 2),
    Goal("clip", "Shape clip, against the game", 2),
    Goal("traverse", "Ray traversal, against the game", 2),
    Goal("world_collide", "`world.collide`, against the game", 3),
    Goal("world_collide_entities", "`world.collide` among entities, against the game", 3),
    Goal("world_collide_file", "`world.collide` in a world from a file, against the game", 3),
    Goal("world_clip", "`world.clip`, against the game", 2),
    Goal("world_clip_water", "`world.clip` through water, against the game", 2),
    Goal("world_clip_file", "`world.clip` in a world from a file, against the game", 2),
    Goal("can_survive", "`can_survive`, against the game", 2),
    Goal("tick_many", "`tick_many`, against the game", 10),
    Goal("single_collide", "One shape collide, against a call through JPype", 5),
    Goal("single_clip", "One shape clip, against a call through JPype", 5),
    Goal("single_join", "One shape join, against a call through JPype", 5),
    Goal("survival_run", "The live `survival` run, against its two sides alone", 1.15, True),
    Goal("solids_rebuild", "Rebuilding the solids' index, for 100 times the solids", 120, True),
    Goal("audit", "Auditing a region, against inflating and parsing it", 2, True),
]


def report(ratios: Ratios, json_file: Path | None) -> None:
    """Print the goals that were measured, and name the rest, which the JSON leaves out."""
    measured = [(goal, ratios[goal.name]) for goal in GOALS if goal.name in ratios]
    rows = [
        (
            goal.title,
            f"{ratio:.2f}",
            f"{goal.value:g} or {'less' if goal.at_most else 'more'}",
            "yes" if goal.is_met_by(ratio) else "**no**",
        )
        for goal, ratio in measured
    ]
    table("Goals", ("Ratio", "Measured", "Goal", "Met"), rows)
    if missing := [goal.name for goal in GOALS if goal.name not in ratios]:
        print(f"\nNot measured in this run: {', '.join(missing)}.")
    if json_file:
        entries = [
            {"name": goal.name, "ratio": ratio, "goal": goal.value, "met": goal.is_met_by(ratio)}
            for goal, ratio in measured
        ]
        json_file.write_text(json.dumps(entries, indent=1) + "\n", encoding="utf-8")
