"""Loads each RELEASE=ROWS.json with Hugging Face's loader and with mlcroissant, and compares every value."""

import json
import os
import sys
from pathlib import Path

os.environ.update(HF_HOME=os.path.abspath("hf"), HF_HUB_OFFLINE="1")

import datasets
import mlcroissant


def plain(value):
    """The value without the null fields that a table adds, and with text for mlcroissant's bytes."""
    if isinstance(value, dict):
        return {key: plain(own) for key, own in value.items() if own is not None}
    if isinstance(value, list):
        return [plain(own) for own in value]
    return value.decode() if isinstance(value, bytes) else value


def at(value, keys):
    if isinstance(value, list):
        return [at(own, keys) for own in value]
    return at(value.get(keys[0]), keys[1:]) if keys and value is not None else value


for argument in sys.argv[1:]:
    release, file = argument.split("=")
    expected = json.loads(Path(file).read_text())
    loaded = datasets.load_dataset(release)
    assert sorted(loaded) == sorted(expected), (release, list(loaded))
    described = mlcroissant.Dataset(jsonld=Path(release, "croissant.json"))
    assert not described.metadata.issues.errors
    for split, rows in expected.items():
        assert plain(loaded[split].to_list()) == plain(rows), (release, split)
        [fields] = [each.fields for each in described.metadata.record_sets if each.uuid == split]
        assert {field.name.split(".")[0] for field in fields} >= set(rows[0]), (release, fields)
        for record, row in zip(described.records(split), rows, strict=True):
            for field in fields:
                own, due = plain(record[field.uuid]), at(row, field.name.split("."))
                assert own == due, (release, field.uuid, own, due)
print(f"{len(sys.argv) - 1} releases load unchanged")
