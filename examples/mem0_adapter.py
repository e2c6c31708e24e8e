"""mem0 as the memory system of a benchseal arm. It needs `pip install mem0ai`.

    benchseal run RELEASE … --memory 'M3=python mem0_adapter.py --endpoint URL --embedding-model NAME'

benchseal starts one process for each history, and sends it a message on each line. With `--model`, mem0 extracts facts
with that model; without, it stores each turn as it is. The key for the endpoint comes from MEM0_OPENAI_KEY.
"""

import argparse
import json
import os
import sys
import tempfile
from typing import Any, TypedDict

# mem0 needs a user for every memory. This one stands in where the questions name no party.
EVERYONE = "everyone"


class Turn(TypedDict):
    speaker: str
    text: str


Conversation = TypedDict("Conversation", {"id": str, "date": str, "with": str, "turns": list[Turn]})


class Query(TypedDict):
    question: str
    date: str | None
    party: str | None


class Recall(TypedDict):
    text: str
    sources: list[str]


class Mem0:
    def __init__(self, options: argparse.Namespace, folder: str) -> None:
        # mem0 reads both when it is imported.
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=folder)
        from mem0 import Memory
        from openai import OpenAI

        key = os.environ.get("MEM0_OPENAI_KEY", "none")
        server = {"api_key": key, "openai_base_url": options.endpoint}
        sample = OpenAI(api_key=key, base_url=options.endpoint).embeddings.create(
            model=options.embedding_model, input="size"
        )
        store = {"path": f"{folder}/qdrant", "embedding_model_dims": len(sample.data[0].embedding)}
        self.memory = Memory.from_config(
            {
                "embedder": {"provider": "openai", "config": {"model": options.embedding_model, **server}},
                "llm": {"provider": "openai", "config": {"model": options.model, **server}},
                "vector_store": {"provider": "qdrant", "config": store},
                "history_db_path": f"{folder}/history.db",
            }
        )
        self.infers: bool = options.model is not None
        self.top: int = options.top

    def write(self, conversation: Conversation) -> None:
        messages = [
            {"role": "assistant" if turn["speaker"] in ("agent", "assistant") else "user", "content": turn["text"]}
            for turn in conversation["turns"]
        ]
        about = {"source": conversation["id"], "date": conversation["date"], "party": conversation["with"]}
        self.memory.add(messages, user_id=EVERYONE, metadata=about, infer=self.infers)

    def read(self, query: Query) -> Recall:
        filters = {"user_id": EVERYONE} | ({"party": query["party"]} if query["party"] else {})
        found = self.memory.search(query["question"], filters=filters, top_k=self.top, threshold=0)["results"]
        lines = [f"[{each['metadata']['source']}] {each['metadata']['date']} {each['memory']}" for each in found]
        return {"text": "\n".join(lines), "sources": sorted({each["metadata"]["source"] for each in found})}

    def size(self) -> int:
        held = self.memory.get_all(filters={"user_id": EVERYONE}, top_k=1_000_000)["results"]
        return sum(len(each["memory"]) for each in held)

    def answer(self, message: Any) -> object:
        match message["op"]:
            case "write":
                self.write(message)
                return {"ok": True}
            case "read":
                return self.read(message)
            case "size":
                return {"size": self.size()}
        return {"error": f"unknown op {message['op']}"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--endpoint", required=True, help="an OpenAI-compatible base URL")
    parser.add_argument("--embedding-model", required=True)
    parser.add_argument("--model", help="the model with which mem0 extracts facts")
    parser.add_argument("--top", type=int, default=8, help="how many memories a question gets")
    options = parser.parse_args()

    # Libraries print to standard output, so the answers keep that stream and all else goes to standard error.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        system = Mem0(options, folder)
        for line in sys.stdin.buffer:
            print(json.dumps(system.answer(json.loads(line))), file=answers, flush=True)


if __name__ == "__main__":
    main()
