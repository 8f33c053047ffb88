#!/usr/bin/env python3
"""Runs the firmware example on the bundled maps, and checks that its paths are the desktop's.

    compare_firmware.py SOKOSCOPE_CLI MAP_FOLDER COMMAND...

With SOKOSCOPE_SMALL_BUILD set, it runs only what that build has: quick effort for a robot that turns.
"""
from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MOST_MAPS = 16


@dataclass(frozen=True)
class Mission:
    name: str
    rows: str
    profile: str
    effort: str
    labelled: bool
    robot: str = "turning"
    objective: str = "turns"

    def labels(self) -> tuple[str, str]:
        digits = "0123456789"[: self.rows.count("$")]
        return (digits, digits[1:] + digits[:1]) if self.labelled else ("-", "-")

    def line(self) -> str:
        grid = "/".join(self.rows.split())
        return " ".join([self.robot, self.objective, self.profile, self.effort, grid, *self.labels()])

    def on_desktop(self, cli: str) -> dict[str, str]:
        boxes, exits = (",".join(labels) for labels in self.labels())
        options = ["--scan", "--box-labels", boxes, "--exit-labels", exits] if self.labelled else []
        options += ["--objective", self.objective]
        options += ["--contest"] if self.robot == "mecanum" else []
        done = subprocess.run([cli, "solve", "-", "--json", "--profile", self.profile, "--effort", self.effort, *options],
                              input=self.rows, stdout=subprocess.PIPE, encoding="utf-8")
        answer = json.loads(done.stdout)
        if answer.get("route"):
            return route_by_phase(answer["route"]["waypoints"])
        return {phase: answer[phase]["path"] for phase in ("recognition", "plan") if answer.get(phase)}


def route_by_phase(waypoints: list[dict[str, Any]]) -> dict[str, str]:
    """As the example prints it."""
    phases = {"plan": ""}
    for index, point in enumerate(waypoints):
        phase = "recognition" if point["phase"] == "recognition" else "plan"
        leg = "({},{})".format(*point["cell"]) + ("*" if point["blast"] else "") if index > 0 else ""
        phases[phase] = phases.get(phase, "") + leg + "".join(f"@{read['yaw']}" for read in point["reads"])
    return phases


def missions_for(cli: str, folder: Path) -> list[Mission]:
    files = sorted(folder.rglob("*.txt"))
    files = [file for file in files if file.name != "CMakeLists.txt"]
    missions = []
    for index, file in enumerate(files[:: len(files) // MOST_MAPS + 1]):
        rows = subprocess.check_output([cli, "convert", str(file), "--to", "grid"], encoding="utf-8")
        for turn, profile in enumerate(("small", "medium")):
            missions.append(Mission(file.name, rows, profile, "quick", labelled=(index + turn) % 2 == 0))
        missions.append(Mission(file.name, rows, "small", "quick", index % 3 > 0, "mecanum", "time"))
        # These objectives begin with another's plan, which takes more stack.
        missions.append(Mission(file.name, rows, "small", "quick", False, objective=("steps", "time")[index % 2]))
        if index % 5 == 1:  # Normal effort is slow under emulation.
            for kind in (("turning", "turns"), ("turning", "steps"), ("mecanum", "time")):
                missions.append(Mission(file.name, rows, ("small", "medium")[index % 2], "normal", True, *kind))
    return missions


def main() -> int:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    cli, folder, *command = sys.argv[1:]
    missions = missions_for(cli, Path(folder))
    if os.environ.get("SOKOSCOPE_SMALL_BUILD"):
        missions = [mission for mission in missions if (mission.robot, mission.effort) == ("turning", "quick")]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "missions.txt").write_text("".join(mission.line() + "\n" for mission in missions))
        done = subprocess.run(command, cwd=scratch, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              encoding="utf-8", timeout=1200)
    answers = []
    for line in done.stdout.splitlines():
        if line.startswith("mission "):
            answers.append(dict(field.split("=") for field in line.split()[1:] if not field.startswith("status=")))
        else:
            print(line)
    if done.returncode != 0 or len(answers) != len(missions):
        sys.exit(f"The example answered {len(answers)} of {len(missions)} missions, and exited with {done.returncode}.")

    equal = 0
    for mission, answer in zip(missions, answers):
        if answer == (expected := mission.on_desktop(cli)):
            equal += 1
        else:
            print(f"{mission.name}: {mission.line()}\n  desktop: {expected}\n  example: {answer}")
    solved = sum("plan" in answer for answer in answers)
    print(f"{equal} of {len(missions)} missions have the desktop's paths; {solved} have a plan.")
    return 0 if equal == len(missions) and solved > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
