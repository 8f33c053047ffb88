"""Checks that each Chinese page of the manual is in line with its English twin, and that all relative links resolve."""

import argparse
import hashlib
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

RECORD = "docs/zh/digests.txt"
RECORD_HEADER = "# An English page, its digest and its twin's, when the two last agreed. See docs/translating.md.\n"
RECORD_COMMAND = "./dev translations --record"
NOT_SOURCES = {".git", ".cache", "build"}

FENCED_CODE = re.compile(r"^ *(`{3,}|~{3,})[^`\n]*\n.*?(?:^ *\1[`~]* *$|\Z)", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`)(?:(?!\n\n).)+?(?<!`)\1(?!`)", re.DOTALL)
HEADING = re.compile(r"^(#{1,6}) +(.+?)(?: +#+)? *$", re.MULTILINE)
# What follows the text of an inline link or picture, or the label of a reference's definition.
TARGET = re.compile(r"(?:\]\(\s*|^ {0,3}\[[^\]^]+\]: +)(<[^>\n]*>|(?:[^\s()]|\([^\s()]*\))+)", re.MULTILINE)
PICTURE = re.compile(r"!\[[^\]]*\]\(\s*(<[^>\n]*>|[^\s)]+)")
URL = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


class Heading(NamedTuple):
    line: int
    level: int
    text: str


class Link(NamedTuple):
    line: int
    target: str


class Page(NamedTuple):
    digest: str
    headings: list[Heading]
    links: list[Link]
    pictures: list[Link]


class Digests(NamedTuple):
    english: str
    chinese: str


class Refusal(Exception):
    pass


def without(pattern: re.Pattern[str], text: str) -> str:
    """Drops the matches but for their line ends, so that lines keep their numbers."""
    return pattern.sub(lambda match: " " + "\n" * match[0].count("\n"), text)


def line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1


def read_text(path: Path) -> str:
    """Gives the same text whatever the line ends, with or without a byte order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(f"{path}: not UTF-8") from None


@cache
def read_page(path: Path) -> Page:
    text = read_text(path)
    blocks = without(FENCED_CODE, text)
    prose = without(CODE_SPAN, blocks)
    return Page(
        hashlib.sha256(text.encode()).hexdigest()[:16],
        [Heading(line_of(match), len(match[1]), match[2]) for match in HEADING.finditer(blocks)],
        [Link(line_of(match), match[1].strip("<>")) for match in TARGET.finditer(prose)],
        [Link(line_of(match), match[1].strip("<>")) for match in PICTURE.finditer(prose)],
    )


def anchors(page: Page) -> Iterator[str]:
    """As GitHub makes them."""
    seen: Counter[str] = Counter()
    for heading in page.headings:
        words = re.sub(r"\]\([^)]*\)", "", heading.text)
        anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def destination(path: Path, link: Link) -> Path:
    file = unquote(link.target.partition("#")[0])
    return Path(os.path.normpath(path.parent / file)) if file else path


def markdown_files(root: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(set(folders) - NOT_SOURCES)
        yield from (Path(folder, file) for file in sorted(files) if file.endswith(".md"))


def twins(root: Path) -> dict[str, str]:
    """The Chinese page of each English one, both named from the root."""
    found = {"README.md": "README.zh-CN.md"} if (root / "README.zh-CN.md").exists() else {}
    for path in markdown_files(root / "docs/zh"):
        name = path.relative_to(root / "docs/zh").as_posix()
        found[f"docs/{name}"] = f"docs/zh/{name}"
    return found


def read_record(root: Path) -> dict[str, Digests]:
    record: dict[str, Digests] = {}
    lines = read_text(root / RECORD).splitlines() if (root / RECORD).exists() else []
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith("#"):
            fields = line.rsplit(maxsplit=2)
            if len(fields) != 3:
                raise Refusal(f"{RECORD}:{number}: expected a page and two digests")
            record[fields[0]] = Digests(*fields[1:])
    return record


def link_faults(root: Path, path: Path) -> Iterator[str]:
    for link in read_page(path).links:
        if URL.match(link.target):
            continue
        place = f"{path.relative_to(root).as_posix()}:{link.line}"
        file = destination(path, link)
        anchor = unquote(link.target.partition("#")[2])
        if not file.is_relative_to(root) or not file.exists():
            yield f"{place}: no such file: {link.target}"
        elif anchor and file.suffix == ".md" and anchor not in anchors(read_page(file)):
            yield f"{place}: no such heading: {link.target}"


def in_chinese(picture: Path) -> Path:
    """The Chinese version of a picture, or the picture itself if it has none."""
    versions = [picture.parent / "zh" / picture.name, picture.with_stem(f"{picture.stem}-zh")]
    return next((version for version in versions if version.exists()), picture)


def shape_faults(root: Path, english: str, chinese: str) -> Iterator[str]:
    """The first heading, and the first picture, at which twins part."""
    page, twin = read_page(root / english), read_page(root / chinese)
    for heading, twin_heading in zip_longest(page.headings, twin.headings):
        if twin_heading is None:
            yield f"{chinese}: headings differ: it has fewer than {english}"
        elif heading is None:
            yield f"{chinese}: headings differ: it has more than {english}"
        elif heading.level != twin_heading.level:
            yield f"{chinese}:{twin_heading.line}: headings differ: not the level of {english}:{heading.line}"
        else:
            continue
        break
    for picture, twin_picture in zip_longest(page.pictures, twin.pictures):
        if twin_picture is None:
            yield f"{chinese}: pictures differ: it has fewer than {english}"
        elif picture is None:
            yield f"{chinese}: pictures differ: it has more than {english}"
        elif not same_picture(root / english, picture, root / chinese, twin_picture):
            yield f"{chinese}:{twin_picture.line}: pictures differ: not the Chinese version of {english}:{picture.line}"
        else:
            continue
        break


def same_picture(path: Path, picture: Link, twin_path: Path, twin_picture: Link) -> bool:
    if URL.match(picture.target):
        return picture.target == twin_picture.target
    return in_chinese(destination(path, picture)) == destination(twin_path, twin_picture)


def faults(root: Path) -> Iterator[str]:
    record, pairs = read_record(root), twins(root)
    for english, chinese in pairs.items():
        if not (root / english).exists():
            yield f"{chinese}: there is no {english}"
            continue
        if english not in record:
            yield f"{english}: not recorded. If {chinese} says the same, run {RECORD_COMMAND} {english}"
        elif record[english].english != read_page(root / english).digest:
            yield f"{english}: has changed. Revise {chinese}, then run {RECORD_COMMAND} {english}"
        yield from shape_faults(root, english, chinese)
    for english in sorted(record.keys() - pairs.keys()):
        yield f"{RECORD}: {english} has no twin. Restore the twin, or delete this line"
    for path in markdown_files(root):
        yield from link_faults(root, path)


def record_pages(root: Path, pages: list[Path], no_change_needed: bool) -> None:
    """Records all of the pages, or none."""
    before, pairs = read_record(root), twins(root)
    english_of = {root / name: english for english, chinese in pairs.items() for name in (english, chinese)}
    record = dict(before)
    for page in pages:
        english = english_of.get(page.resolve())
        if english is None or not (root / english).exists():
            raise Refusal(f"{page}: not one of a pair of English and Chinese pages")
        chinese = pairs[english]
        if found := list(shape_faults(root, english, chinese)):
            raise Refusal("\n".join(found))
        now = Digests(read_page(root / english).digest, read_page(root / chinese).digest)
        then = before.get(english)
        if then and now.english != then.english and now.chinese == then.chinese and not no_change_needed:
            raise Refusal(f"{english} has changed and {chinese} has not. Revise it, or add --no-change-needed.")
        record[english] = now
    lines = [f"{english} {digests.english} {digests.chinese}\n" for english, digests in sorted(record.items())]
    (root / RECORD).parent.mkdir(parents=True, exist_ok=True)
    (root / RECORD).write_text(RECORD_HEADER + "".join(lines), encoding="utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[1], help="the checkout; by default this one")
    parser.add_argument("--record", action="store_true", help="note that each PAGE and its twin agree")
    parser.add_argument("--no-change-needed", action="store_true", help="do so even if the twin has not changed")
    parser.add_argument("pages", type=Path, nargs="*", metavar="PAGE", help="an English page, or its twin")
    arguments = parser.parse_intermixed_args()
    if arguments.record != bool(arguments.pages) or (arguments.no_change_needed and not arguments.record):
        parser.error("give --record with at least one page, or neither")
    root = arguments.root.resolve()
    if not (root / "README.md").exists():
        parser.error(f"{root} has no README.md")

    try:
        if arguments.record:
            record_pages(root, arguments.pages, arguments.no_change_needed)
            print(f"Recorded in {RECORD}.")
            return 0
        found = list(faults(root))
    except Refusal as refusal:
        found = [str(refusal)]
    if found:
        print(*found, sep="\n", file=sys.stderr)
        return 1
    print(f"All {len(twins(root))} Chinese pages are up to date, and every link resolves.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
