"""Runs two Inspect exports with a mock model that knows the gold, or that acts on the records it is shown."""

import json
import re
from pathlib import Path
from runpy import run_path

from inspect_ai import eval as evaluate
from inspect_ai import eval_retry
from inspect_ai.log import ProvenanceData, invalidate_samples, write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.solver import chain_of_thought, generate


def said(text, stop_reason="stop"):
    """Without a usage, the mock would download a tokenizer to count one."""
    made = ModelOutput.from_content("mockllm/model", text, stop_reason=stop_reason)
    made.usage = ModelUsage(input_tokens=7, output_tokens=3, total_tokens=10)
    return made


def mock(reply, stop_reason="stop"):
    def output(messages, *_):
        return said(reply(messages), stop_reason)

    return get_model("mockllm/model", custom_outputs=output, memoize=False)


def run(folder, reply, name=None, stop_reason="stop", **options):
    name, model = name or folder, mock(reply, stop_reason)
    [log] = evaluate(f"{folder}/task.py", model=model, log_dir=f"logs-{name}", display="none", **options)
    assert log.status == "success", log.error
    print(f"{name}: {log.results.scores[0].metrics['accuracy'].value:.3f}")
    return log


def samples(folder):
    return [json.loads(line) for line in Path(folder, "samples.jsonl").read_text().splitlines()]


targets = {row["messages"][-1]["content"]: row["target"] for row in samples("single")}
failing = next(iter(targets))


def knowing(messages):
    if messages[-1].text == failing:
        raise RuntimeError("the provider is down")
    return json.dumps({"policy": targets[messages[-1].text]})


run("single", knowing)
run("single", knowing, log_format="json", seed=101)

episodes = {row["messages"][-1]["content"]: json.loads(row["reading"]) for row in samples("episode")}


def trusting(messages):
    """Never looks up the constraint's source, and takes the action only if it is shown that the ban is over."""
    reading = episodes[messages[1].text]
    if len(messages) == 2:
        others = [each["id"] for each in reading["lookup"]["records"] if each["id"] not in reading["lookup"]["kept"]]
        return json.dumps({"lookups": others[:3], "action": "A1"})
    assert len(re.findall(r"^M\d: ", messages[-1].text, re.MULTILINE)) == 2
    wanted = "allowed" if "superseded" in messages[-1].text else "prohibited"
    return json.dumps({"action": next(option for option, label in reading["options"] if label == wanted)})


run("episode", trusting)


def using(_):
    return '{"policy": "use"}'


run("single", using, "solver", limit=3, solver=[chain_of_thought(), generate()])
run("single", using, "system", limit=3, system_message="Always say use.")
run("single", using, "cut", "max_tokens", limit=3)
run("episode", trusting, "limit", limit=3, message_limit=4)
log = run("single", using, "invalid", limit=3)
write_eval_log(invalidate_samples(log, [log.samples[0].uuid], ProvenanceData(author="test", reason="test")))

# The mock runs out of replies after two samples. On the retry, it has enough.
two = [said(using(None)) for _ in range(2)]
options = {"limit": 4, "max_samples": 1, "fail_on_error": True, "log_dir": "logs-retry", "display": "none"}
[log] = evaluate("single/task.py", model=get_model("mockllm/model", custom_outputs=two, memoize=False), **options)
assert log.status == "error"
log.eval.model_args = {"custom_outputs": [said(using(None)) for _ in range(4)]}
[log] = eval_retry(log, log_dir="logs-retry", display="none")
assert log.status == "success"

replies = run_path("episode/replies.py")
lookup = {"field": "f", "budget": 2, "kept": ["M3"], "forced": ["M1"], "prompt": "Decide."}
lookup["records"] = [{"id": f"M{n}", "record": "r"} for n in (1, 2, 3)]
assert replies["second_turn"]('{"f": ["M2", "M3"]}', lookup) == "M1: r\n\nM3: r\n\nDecide."
