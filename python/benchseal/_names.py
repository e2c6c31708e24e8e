"""The paths under which tables in memory stand in for files, and the way back."""

from __future__ import annotations

import re

NAME = re.compile(r"[\w.-]+")
_PLACE = re.compile(rf"\(memory\)/({NAME.pattern}?)\.(?:arrow|jsonl)\b(?::(\d+))?")


def path_of(table: str, ending: str) -> str:
    return f"(memory)/{table}.{ending}"


def table_of(path: str) -> str | None:
    found = _PLACE.fullmatch(path)
    return found[1] if found else None


def shown(text: str) -> str:
    """The text with `train[16]` in place of line 17 of the file that stands for the table `train`."""
    return _PLACE.sub(lambda found: f"{found[1]}[{int(found[2]) - 1}]" if found[2] else found[1], text)
