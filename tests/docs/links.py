#!/usr/bin/env python3
"""Fails if a link or path in the docs, or a page that a source file names, does not exist."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE_FOLDERS = ["clc", "cmake", "examples", "host_harness", "scripts", "spirv", "tests"]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def exists(folder, link, page=None):
    path, _, anchor = link.partition("#")
    target = folder / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def faults():
    pages = sorted(ROOT.glob("docs/**/*.md"))
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *pages]:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
            if not exists(page.parent, link, page):
                yield f"{page}: the link {link} leads nowhere"

    for page in pages:
        if f"({page.relative_to(ROOT)})" not in prose(ROOT / "README.md"):
            yield f"{page}: the README does not list it"
        # A name in capitals, such as FAMILY, stands for many.
        for path in re.findall(rf"`((?:{'|'.join(SOURCE_FOLDERS)})/[a-z0-9_./-]*)`", prose(page)):
            if not (ROOT / path).exists():
                yield f"{page}: there is no {path}"

    for source in (path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*")):
        if source.is_file() and source.suffix != ".pyc":
            text = source.read_text(encoding="utf-8", errors="replace")
            for link in re.findall(r"\bdocs/[\w/-]+\.md(?:#[\w-]+)?", text):
                if not exists(ROOT, link):
                    yield f"{source}: there is no {link}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
