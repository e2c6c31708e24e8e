"""Check datasets for shortcuts, freeze them as releases, and take a study to its registered result.

Each function is the command of the same name. Its keyword arguments are that command's flags, with `_` for `-`: a flag that
can be repeated takes a list, and one of the form KEY=VALUE takes a dict. `benchseal COMMAND --help` lists them all.
"""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from benchseal import _native, _progress
from benchseal._errors import Error, InputError, VerificationError, refusal
from benchseal._results import Finding, Frozen, Report, Result
from benchseal._systems import Memory, Policy, System
from benchseal._tables import Sources, plain

if TYPE_CHECKING:
    from typing import TypeAlias

    _Path: TypeAlias = str | os.PathLike[str]
    _Names: TypeAlias = str | Sequence[str] | None
    # A path or a list of them, a list of dicts, a frame, a table or a dataset, or a mapping from splits to any of the last four.
    _Data: TypeAlias = object

__version__ = _native.VERSION
__all__ = [
    "Error",
    "Finding",
    "Frozen",
    "InputError",
    "Memory",
    "Policy",
    "Report",
    "Result",
    "VerificationError",
    "build",
    "check",
    "diff",
    "filter",
    "freeze",
    "generate",
    "load",
    "run",
    "score",
    "split",
    "verify",
]


def _call(
    command: str,
    paths: Sequence[_Path],
    options: dict[str, Any],
    sources: Sources | None = None,
    systems: Sequence[dict[str, System]] = ({}, {}),
) -> Any:
    try:
        flags = json.dumps(
            {name: plain(os.fspath(own) if isinstance(own, os.PathLike) else own) for name, own in options.items()}
        )
    except TypeError as cause:
        raise refusal(f"an argument of `{command}` is {cause}", "give text, a number, a list or a dict") from None
    objects = [{arm: (own.name, own.start) for arm, own in each.items()} for each in systems]
    with _progress.shown() as progress:
        answer = json.loads(
            _native.call(command, _listed(paths), flags, sources.tables if sources else {}, objects, progress)
        )
    for notice in answer["notices"]:
        warnings.warn(notice, stacklevel=3)
    return answer


def _on_data(command: str, data: _Data, options: dict[str, Any]) -> Any:
    sources = Sources()
    paths = sources.paths(data, "data")
    if options.get("train") is not None:
        options["train"] = sources.paths(options["train"], "training")
    return _call(command, paths, options, sources)


def _listed(given: Any) -> list[str]:
    if given is None:
        return []
    return [os.fspath(own) for own in ([given] if isinstance(given, (str, os.PathLike)) else given)]


def check(data: _Data, *, text: _Names = None, label: str | None = None, **options: Any) -> Report:
    """Runs the gate on some data, a suite or a release.

    `text` names the columns that a model sees, and `label` the gold. Whatever is left out is guessed.
    """
    return Report(_on_data("check", data, {"text": text, "label": label, **options}))


def generate(suite: _Path, out: _Path, **options: Any) -> Result:
    """Writes a suite's items into a new folder, unchecked."""
    return Result(_call("generate", [suite], {"out": out, **options}))


def build(suite: _Path, *, root: _Path = ".", **options: Any) -> Frozen:
    """Generates, checks and freezes a suite, under `root`/frozen."""
    return Frozen(_call("build", [suite], {"root": root, **options}))


def freeze(data: _Data, *, name: str, version: str, root: _Path = ".", **options: Any) -> Frozen:
    """Checks and freezes data that was made elsewhere, under `root`/frozen."""
    return Frozen(_on_data("freeze", data, {"name": name, "version": version, "root": root, **options}))


def verify(release: _Path, *, id: str | None = None, **options: Any) -> Result:
    """Finds out whether a release is whole, and is the one with this ID."""
    return Result(_call("verify", [release], {"id": id, **options}))


def load(
    release: _Path,
    *,
    split: _Names = None,
    id: str | None = None,
    identity: _Path | Sequence[_Path] | None = None,
    **options: Any,
) -> list[dict[str, Any]]:
    """Verifies a release as `verify` does, and returns its items. A sealed split needs its key in `identity`.

    Each item has `id`, `split`, `input`, and its `label` or `answer`. A VerificationError says what is wrong with the release.
    """
    verification = verify(release, id=id, identity=_listed(identity), **options)
    if not verification.passed:
        raise VerificationError(str(verification))
    with _progress.shown() as progress:
        lines = _native.load(os.fspath(release), _listed(split), _listed(identity), progress)
    return [json.loads(line) for line in lines.splitlines()]


def split(data: _Data, shares: Mapping[str, float], out: _Path, **options: Any) -> Result:
    """Deals the rows into new splits that do not leak into each other, and writes them into a new folder."""
    return Result(_on_data("split", data, {"shares": shares, "out": out, **options}))


def filter(data: _Data, out: _Path, **options: Any) -> Result:
    """Drops the rows that a shortcut solves, and writes the others into a new folder."""
    return Result(_on_data("filter", data, {"out": out, **options}))


def diff(old: _Path, new: _Path, **options: Any) -> Result:
    """Compares two releases, item by item. It has `passed` if they are identical."""
    return Result(_call("diff", [old, new], options))


def run(
    release: _Path,
    *,
    model: _Names = None,
    endpoint: str | None = None,
    out: _Path | None = None,
    memory: Mapping[str, str | Memory | Callable[[], Memory]] | None = None,
    policy: Mapping[str, str | Policy | type[Policy] | Callable[[dict[str, Any]], bool]] | None = None,
    **options: Any,
) -> Result:
    """Runs models on a release, or resumes the run in `out`. It has `passed` if it is finished.

    `memory` and `policy` give arms a system of your own: a command, a class, or an object that is copied for each episode.
    A function may also make a memory, or be a policy. Episodes run on several threads, unless `concurrency` is 1.
    """
    systems: list[dict[str, System]] = []
    given: dict[str, Mapping[str, object]] = {"memory": memory or {}, "policy": policy or {}}
    for flag, arms in given.items():
        options[flag] = {arm: own for arm, own in arms.items() if isinstance(own, str)}
        objects = {arm: own for arm, own in arms.items() if not isinstance(own, str)}
        systems.append({arm: System(own, is_policy=flag == "policy") for arm, own in objects.items()})
    try:
        return Result(
            _call("run", [release], {"model": model, "endpoint": endpoint, "out": out, **options}, None, systems)
        )
    except Error as error:
        raise error from next((own.raised for each in systems for own in each.values() if own.raised), None)


def score(release: _Path, predictions: _Data, **options: Any) -> Result:
    """Scores the folder of a run, or any table of predictions. It has `passed` if every must-pass hypothesis is met."""
    sources = Sources()
    return Result(_call("score", [release, *sources.paths(predictions, "predictions")], options, sources))
