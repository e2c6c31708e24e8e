"""Converts a SmolLM2 folder of bf16 safetensors to a Q8_0 GGUF file, without torch: to_gguf.py FOLDER OUT."""

import json
import struct
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np


def describe(writer: Any, config: dict[str, Any]) -> None:
    heads = config["num_attention_heads"]
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])


def add_tokeniser(writer: Any, tokeniser: dict[str, Any], chat_template: str) -> None:
    model = tokeniser["model"]
    tokens = sorted(model["vocab"], key=model["vocab"].get)
    special = {each["content"] for each in tokeniser["added_tokens"] if each["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges([each if isinstance(each, str) else " ".join(each) for each in model["merges"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat_template)


def add_tensors(writer: Any, file: Path, config: dict[str, Any]) -> None:
    raw = np.memmap(file, mode="r")
    start = 8 + struct.unpack("<Q", bytes(raw[:8]))[0]
    header = json.loads(bytes(raw[8:start]))
    header.pop("__metadata__", None)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in header.items():
        first, last = (start + offset for offset in tensor["data_offsets"])
        bits = np.asarray(raw[first:last]).view(np.uint16).astype(np.uint32) << 16
        values = bits.view(np.float32).reshape(tensor["shape"])
        # llama.cpp interleaves the two halves of each rotary head.
        if heads := rotated.get(name.split(".")[-2]):
            values = values.reshape(heads, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if values.ndim == 2 else gguf.GGMLQuantizationType.F32
        stored = names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor(stored, gguf.quants.quantize(values, kind), raw_dtype=kind)


def main(folder: Path, out: str) -> None:
    config, tokeniser, chat = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(out, "llama")
    describe(writer, config)
    add_tokeniser(writer, tokeniser, chat["chat_template"])
    add_tensors(writer, folder / "model.safetensors", config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
