"""Reads the samples of a benchseal export, and marks replies to them.

The marks are a running figure for the harness. `benchseal score` on its logs gives the registered analysis.
"""

import json
import re
from pathlib import Path
from typing import Any


def samples() -> list[dict[str, Any]]:
    """The samples beside this file, wherever the harness was started."""
    with Path(__file__).with_name("samples.jsonl").open(encoding="utf-8", newline="\n") as lines:
        return [json.loads(line) for line in lines]


def without_reasoning(reply: str) -> str:
    """The reply without what stands in `<think>` or the like, closed or cut off."""
    tags = "think|thinking|thought|reasoning"
    return re.sub(rf"(?is)\A.*</({tags})>|<({tags})\b[^>]*>.*", "", reply)


def field_of(reply: str, field: str) -> Any:
    """The field's value in the last JSON object of the reply that has it. An object wins over those inside it."""
    value, end = None, 0
    for brace in re.finditer("{", reply):
        if brace.start() < end:
            continue
        try:
            found, stop = json.JSONDecoder().raw_decode(reply, brace.start())
        except ValueError:
            continue
        if field in found:
            value, end = found[field], stop
    return value


def words(text: object) -> list[str]:
    """The text without case, punctuation or leading articles."""
    found = re.findall(r"[^\W_]+", str(text).lower())
    return [word for word in found[:-1] if word not in ("a", "an", "the")] + found[-1:]


def is_right(reply: str, target: str, reading: dict[str, Any]) -> bool:
    """Whether the reply, read in its arm's format, gives the target."""
    reply = without_reasoning(reply)
    given = field_of(reply, reading["field"]) if reading["field"] else reply
    if reading["options"]:
        given = next((label for option, label in reading["options"] if words(option) == words(given)), None)
    return given is not None and words(given) == words(target)


def second_turn(reply: str, lookup: dict[str, Any]) -> str:
    """The records that the first reply asked for, as the item's policy changes them, and the closing question."""
    records = {record["id"]: record["record"] for record in lookup["records"]}
    asked = field_of(without_reasoning(reply), lookup["field"])
    named = [str(each).strip() for each in (asked if isinstance(asked, list) else [asked])]
    picks = [each for each in dict.fromkeys(named) if each in records][: lookup["budget"]]
    ranked = dict.fromkeys([*lookup["forced"], *(each for each in picks if each in lookup["kept"]), *picks])
    # Sorted, so that a record's place does not say whether it was forced.
    returned = sorted(list(ranked)[: lookup["budget"]])
    return "\n\n".join([*(f"{each}: {records[each]}" for each in returned), lookup["prompt"]])


def lm_eval_dataset(**_: Any) -> Any:
    """The samples as lm-eval takes them. Hugging Face's JSON loader would rewrite dates."""
    import datasets

    return datasets.DatasetDict(test=datasets.Dataset.from_list(samples()))


def lm_eval_results(doc: dict[str, Any], results: list[str]) -> dict[str, float]:
    """The mark of one reply, as lm-eval takes it."""
    return {"accuracy": float(is_right(results[0], doc["target"], json.loads(doc["reading"])))}
