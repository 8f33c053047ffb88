"""Usage: check_translations.py CODE.ts CATALOGUE.ts

Fails unless the catalogue holds a finished, fitting translation of exactly the texts in CODE.ts.
"""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

# What must come through as it is: %1, %L1, %n, {map}, --flag and *.suffix.
VERBATIM = re.compile(r"%L?(?:\d+|n)|\{\w+\}|--[a-z][a-z-]*|\*\.\w+", re.ASCII)
ACCELERATOR = re.compile(r"&\w")


class Key(NamedTuple):
    context: str
    source: str
    comment: str


def read(path: str) -> dict[Key, ElementTree.Element]:
    return {
        Key(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def fault_of(source: str, message: ElementTree.Element) -> str | None:
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        return "unfinished"
    for form in translation.findall("numerusform") or [translation]:
        if not form.text:
            return "unfinished"
        if set(VERBATIM.findall(form.text)) != set(VERBATIM.findall(source)):
            return "placeholders differ"
        if len(ACCELERATOR.findall(form.text)) != len(ACCELERATOR.findall(source)):
            return "accelerators differ"
    return None


def faults(code: dict[Key, ElementTree.Element], catalogue: dict[Key, ElementTree.Element]) -> Iterator[str]:
    for key in sorted(code.keys() | catalogue.keys()):
        if key not in catalogue:
            fault: str | None = "missing"
        elif key not in code:
            fault = "no longer in the code"
        else:
            fault = fault_of(key.source, catalogue[key])
        if fault:
            yield f"{fault}: {key.context}: {key.source!r}"


def main(code_path: str, catalogue_path: str) -> int:
    code = read(code_path)
    found = list(faults(code, read(catalogue_path)))
    if not found:
        print(f"All {len(code)} texts are translated.")
        return 0
    print(*found, sep="\n", file=sys.stderr)
    print(f"Run ./dev translations, then finish {catalogue_path} in Qt Linguist or any editor.", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
