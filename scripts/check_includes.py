"""Usage: check_includes.py ROOT

Fails if a source includes a header that its part may not use. docs/architecture.md draws the same arrows.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple


class Part(NamedTuple):
    uses: tuple[str, ...] = ()  # It may also use whatever those use.
    qt: bool = True


# The longest folder that fits a file decides. Each folder in widgets/features is a part like FEATURE.
PARTS = {
    "solvercore/rules": Part(qt=False),
    "solvercore/planner": Part(("solvercore/rules",), qt=False),
    "solvercore/planner/common": Part(("solvercore/planner",), qt=False),
    "solvercore/planner/delivery": Part(("solvercore/planner/common",), qt=False),
    "solvercore/planner/recognition": Part(("solvercore/planner/delivery",), qt=False),
    "solvercore/planner/c_api": Part(("solvercore/planner",), qt=False),
    "solvercore/analysis": Part(("solvercore/planner",), qt=False),
    "solvercore/puzzles": Part(qt=False),
    "solvercore/text": Part(("solvercore/analysis", "solvercore/puzzles")),
    "solvercore/formats": Part(("solvercore/text",)),
    "solvercore/tasks": Part(("solvercore/formats",)),
    "widgets/document": Part(("solvercore/tasks",)),
    "widgets/canvas": Part(("widgets/document",)),
    "widgets/common": Part(("widgets/canvas",)),
    "widgets/shell": Part(("widgets/common",)),
    "widgets/features": Part(("widgets/shell",)),
    "app/cli": Part(("solvercore/tasks",)),
    "app/desktop": Part(("widgets/features",)),
}
FEATURE = Part(("widgets/shell",))

# The facade's headers know nothing of the searches, but its sources put them together.
FACADE = "solvercore/planner"
FACADE_SOURCES_USE = "solvercore/planner/recognition"

TOP_FOLDERS = ("solvercore", "widgets", "app")
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^">]+)[">]', re.MULTILINE)


def part_of(file: PurePosixPath) -> str | None:
    if file.parts[:2] == ("widgets", "features") and len(file.parts) > 3:
        return "/".join(file.parts[:3])
    return next((str(folder) for folder in file.parents if str(folder) in PARTS), None)


def reach_of(part: str) -> set[str]:
    return {part}.union(*map(reach_of, PARTS.get(part, FEATURE).uses))


def may_include(file: PurePosixPath, part: str, target: str) -> bool:
    if part == "app/desktop" and target.startswith("widgets/features/"):
        return True
    return target in reach_of(FACADE_SOURCES_USE if part == FACADE and file.suffix == ".cpp" else part)


def resolve(root: Path, file: PurePosixPath, name: str) -> PurePosixPath | None:
    for folder in (file.parent, *TOP_FOLDERS, "."):
        if (header := root / folder / name).is_file():
            return PurePosixPath(header.resolve().relative_to(root).as_posix())
    return None


def faults_of(root: Path, file: PurePosixPath) -> Iterator[str]:
    part = part_of(file)
    if part is None:
        yield f"{file}: its folder is in no part; add it to PARTS in scripts/check_includes.py"
        return
    text = (root / file).read_text(encoding="utf-8")
    for include in INCLUDE.finditer(text):
        name = include[2]
        line = text.count("\n", 0, include.end()) + 1
        if re.match(r"Q[A-Zt]|q\w+\.h$", name) and not PARTS.get(part, FEATURE).qt:
            yield f"{file}:{line}: {part} may not use Qt ({name})"
        elif header := resolve(root, file, name):
            target = part_of(header) or str(header.parent)
            if not may_include(file, part, target):
                yield f"{file}:{line}: {part} may not use {target} ({name})"


def main(root_path: str) -> int:
    root = Path(root_path).resolve()
    files = sorted(
        PurePosixPath(path.relative_to(root).as_posix())
        for folder in TOP_FOLDERS
        for path in (root / folder).rglob("*")
        if path.suffix in (".h", ".cpp")
    )
    faults = [fault for file in files for fault in faults_of(root, file)]
    if faults:
        print(*faults, sep="\n", file=sys.stderr)
        return 1
    print(f"The includes of all {len(files)} files point the right way.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
