"""Loads a Parquet export with Hugging Face's loader, and compares it with the release's own items."""

import json
import os
import sys
from pathlib import Path

os.environ.update(HF_HOME=os.path.abspath("hf"), HF_HUB_OFFLINE="1")

import datasets

release, export = sys.argv[1:]
loaded = datasets.load_dataset(export)
for file in Path(release, "data/splits").iterdir():
    items = [json.loads(line) for line in file.read_text().splitlines()]
    for item, row in zip(items, loaded[file.stem], strict=True):
        meta = item.pop("meta")
        item.update({key: meta[key] for key in ("factors", "tags") if key in meta})
        row["tags"] = {key: value for key, value in row.get("tags", {}).items() if value is not None}
        assert {key: row[key] for key in item} == item, (item, row)
print("unchanged")
