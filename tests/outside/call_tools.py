"""Runs the Inspect export in task/ with a mock model that makes each sample's gold call."""

import json
from pathlib import Path

from inspect_ai import eval as evaluate
from inspect_ai.model import ModelOutput, ModelUsage, get_model

rows = [json.loads(line) for line in Path("task/samples.jsonl").read_text().splitlines()]
calls = {row["messages"][-1]["content"]: json.loads(row["target"]) for row in rows}


def output(messages, tools, *_):
    assert [each.role for each in messages] == ["system", "user", "assistant", "tool"]
    assert tools[1].parameters.required == ["to", "amount"]
    call = calls[messages[-1].text]
    made = ModelOutput.for_tool_call("mockllm/model", call["name"], call["arguments"])
    made.usage = ModelUsage(input_tokens=7, output_tokens=3, total_tokens=10)
    return made


[log] = evaluate(
    "task/task.py", model=get_model("mockllm/model", custom_outputs=output), log_dir="logs", display="none"
)
assert log.status == "success", log.error
