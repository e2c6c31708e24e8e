"""A line of progress, for a terminal or a notebook."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

#: The seconds before the line first shows.
_DELAY = 1.0


class Progress:
    def __init__(self) -> None:
        self._is_watched = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        self._start = time.monotonic()
        self._line = ""

    def __call__(self, step: tuple[str, float] | None) -> None:
        seconds = time.monotonic() - self._start
        if self._is_watched and seconds >= _DELAY:
            self._show(f"{step[0]} {step[1]:.0%}, {seconds:.0f} s" if step else f"working, {seconds:.0f} s")

    def clear(self) -> None:
        self._show("")

    def _show(self, line: str) -> None:
        if line != self._line:
            print(f"\r{line:{len(self._line)}}", end="" if line else "\r", file=sys.stderr, flush=True)
            self._line = line


@contextmanager
def shown() -> Iterator[Progress]:
    progress = Progress()
    try:
        yield progress
    finally:
        progress.clear()
