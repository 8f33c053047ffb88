#!/usr/bin/env python3
"""Prints a program's answer on every map in a folder, one to a line, in a form that is the same on every system.

    plans.py MAP_FOLDER COMMAND...
"""
import json
import subprocess
import sys
from pathlib import Path

OPTION_SETS = ([], ["--contest", "--effort", "quick"])


def main(folder: Path, command: list[str]) -> None:
    files = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.txt") if file.name != "CMakeLists.txt")
    for options in OPTION_SETS:
        # Some of the maps have no solution, so the exit status is not 0.
        done = subprocess.run([*command, "batch", *files, "--json", *options], cwd=folder, capture_output=True)
        if not done.stdout:
            sys.exit(f"No answer, and exit status {done.returncode}: {done.stderr.decode(errors='replace')}")
        for row in json.loads(done.stdout.decode("ascii"))["results"]:
            paths = [(row.get(phase) or {}).get("path") for phase in ("recognition", "plan")]
            print(json.dumps([row["file"].replace("\\", "/"), options, row["status"], paths, row.get("robot_seconds")]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
