"""An Inspect task for a benchseal export. Run it with `inspect eval task.py --model MODEL`."""

import json
from pathlib import Path
from runpy import run_path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

# Loaded by path, since several exports in one run each have a module of this name.
replies = run_path(str(Path(__file__).with_name("replies.py")))


def sample(row: dict[str, Any]) -> Sample:
    messages: list[ChatMessage] = [
        ChatMessageSystem(content=each["content"])
        if each["role"] == "system"
        else ChatMessageUser(content=each["content"])
        for each in row["messages"]
    ]
    metadata = {key: row[key] for key in ("arm", "input_hash", "release_id", "reading")}
    return Sample(id=row["id"], input=messages, target=row["target"], metadata=metadata)


@solver
def episode() -> Solver:
    """One turn or, where the arm has a look-up, two."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await generate(state)
        if lookup := json.loads(state.metadata["reading"])["lookup"]:
            state.messages.append(ChatMessageUser(content=replies["second_turn"](state.output.completion, lookup)))
            state = await generate(state)
        return state

    return solve


@scorer(metrics=[accuracy()])
def gold() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        is_right = replies["is_right"](state.output.completion, target.text, json.loads(state.metadata["reading"]))
        return Score(value=CORRECT if is_right else INCORRECT, answer=state.output.completion)

    return score


@task
def benchseal() -> Task:
    rows = replies["samples"]()
    about = {key: rows[0][key] for key in ("arm", "release_id")}
    # A call that fails is logged and counted, and does not end the run.
    return Task(dataset=[*map(sample, rows)], solver=episode(), scorer=gold(), fail_on_error=False, metadata=about)
