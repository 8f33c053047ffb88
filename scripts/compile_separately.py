"""Usage: compile_separately.py BUILD_FOLDER COMPILER [REGEX]

A unity build hides a missing include, since another file of the target may have it. This compiles each source
of such a build on its own, with its target's flags, and each header that no source of the same name includes
first. It writes no object files.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOP_FOLDERS = ("solvercore", "widgets", "app", "tests")
INCLUDE = re.compile(r'^#include ["<](.+)[">]', re.MULTILINE)


def flags_of_sources(build: Path) -> dict[Path, list[str]]:
    flags: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        unit = Path(entry["file"])
        words = shlex.split(entry["command"])
        sources = map(Path, INCLUDE.findall(unit.read_text(encoding="utf-8"))) if "Unity" in unit.parts else []
        for source in sources:
            if build not in source.parents:
                flags[source] = words[1 : words.index("-o")]
    return flags


def is_named(header: Path, included: str) -> bool:
    return header.as_posix().endswith("/" + included)


def is_checked_by_its_source(header: Path) -> bool:
    source = header.with_suffix(".cpp")
    first = INCLUDE.search(source.read_text(encoding="utf-8")) if source.exists() else None
    return first is not None and is_named(header, first[1])


def flags_of_headers(sources: dict[Path, list[str]]) -> dict[Path, list[str]]:
    """A header gets the flags of the nearest source that includes it, since it may need that target's definitions."""
    includes = {source: INCLUDE.findall(source.read_text(encoding="utf-8")) for source in sources}
    flags: dict[Path, list[str]] = {}
    for header in (header for folder in TOP_FOLDERS for header in (ROOT / folder).rglob("*.h")):
        if not is_checked_by_its_source(header):
            users = [source for source in sources if any(is_named(header, name) for name in includes[source])]
            nearest = max(users or sources, key=lambda source: len(Path(os.path.commonpath([source, header])).parts))
            flags[header] = sources[nearest]
    return flags


def errors_of(compiler: str, file: Path, flags: list[str]) -> str:
    # A header is included rather than named, or its unused constants and "#pragma once" would be warned of.
    language = ["-x", "c" if file.suffix == ".c" else "c++"]
    subject = ["-include", str(file), *language, os.devnull] if file.suffix == ".h" else [*language, str(file)]
    run = subprocess.run([compiler, *flags, "-Qunused-arguments", "-fsyntax-only", *subject],
                         capture_output=True, text=True)
    return f"{file.relative_to(ROOT)} does not compile on its own:\n{run.stderr}" if run.returncode else ""


def main(build_path: str, compiler: str, pattern: str = "") -> int:
    sources = flags_of_sources(Path(build_path).resolve())
    files = {file: flags for file, flags in (sources | flags_of_headers(sources)).items() if re.search(pattern, str(file))}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        errors = [text for text in pool.map(lambda file: errors_of(compiler, file, files[file]), files) if text]
    if errors or not files:
        print(*errors or ["No file matches."], sep="\n", file=sys.stderr)
        return 1
    print(f"All {len(files)} files compile on their own.")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else __doc__)
