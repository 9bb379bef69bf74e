"""Pieces of preprocessor text."""

from pathlib import Path

from .manifest import CLC

# The build's folder of public headers: copies of those in clc/include/, and the generated ones.
HEADERS = Path.cwd() / "include/lastbit"


def when(condition: str, text: str) -> str:
    """The text, under a condition unless that is empty."""
    return f"#if {condition}\n{text}#endif\n" if condition and text else text


def include(path: Path) -> str:
    return f'#include "{path.relative_to(CLC).as_posix()}"\n'
