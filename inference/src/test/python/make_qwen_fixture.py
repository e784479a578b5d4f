"""Writes the fixture that holds the loader to Qwen2.5-0.5B-Instruct as published, less its weights.

The vocabulary is the one in Qwen's own qwen-agent package, cut down to what the texts here need,
with every id kept. The chat template is TRL's copy. Both are Apache-2.0, by Alibaba Cloud.

    pip install -r requirements.txt && pip install --no-deps qwen-agent==0.0.34 trl==1.21.0
    python make_qwen_fixture.py
"""

import json
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers
from transformers.convert_slow_tokenizer import TikTokenConverter
from transformers.models.qwen2.modeling_qwen2 import Qwen2ForCausalLM
from transformers.models.qwen2.tokenization_qwen2 import PRETOKENIZE_REGEX

FOLDER = Path(__file__).parent.parent / "resources" / "reference" / "qwen2.5-published"
REQUEST = "Assess the skill shown in this video. Calot's triangle: 12 clips, naïve 胆囊."
CONTROLS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
CONFIG: dict[str, Any] = {
    "architectures": ["Qwen2ForCausalLM"],
    "attention_dropout": 0.0,
    "bos_token_id": 151643,
    "eos_token_id": 151645,
    "hidden_act": "silu",
    "hidden_size": 896,
    "initializer_range": 0.02,
    "intermediate_size": 4864,
    "max_position_embeddings": 32768,
    "max_window_layers": 21,
    "model_type": "qwen2",
    "num_attention_heads": 14,
    "num_hidden_layers": 24,
    "num_key_value_heads": 2,
    "rms_norm_eps": 1e-06,
    "rope_theta": 1000000.0,
    "sliding_window": 32768,
    "tie_word_embeddings": True,
    "torch_dtype": "bfloat16",
    "transformers_version": "4.43.1",
    "use_cache": True,
    "use_sliding_window": False,
    "vocab_size": 151936,
}


def whole_tokenizer() -> Any:  # noqa: ANN401 - transformers is untyped
    ranks = distribution("qwen-agent").locate_file("qwen_agent/utils/qwen.tiktoken")
    template = Path(str(distribution("trl").locate_file("trl/chat_templates/qwen2_5.jinja")))
    inner = TikTokenConverter(str(ranks), PRETOKENIZE_REGEX, additional_special_tokens=CONTROLS).converted()
    inner.normalizer = tokenizers.normalizers.NFC()
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=inner, eos_token="<|im_end|>", chat_template=template.read_text()
    )


def cut_down(tokenizer: dict[str, Any], used: list[str]) -> dict[str, Any]:
    """Keeps the tokens that lie within the text, and the merges that make them."""
    model, text = tokenizer["model"], "".join(used)
    model["vocab"] = {token: number for token, number in model["vocab"].items() if token in text}
    model["merges"] = [pair for pair in model["merges"] if "".join(pair) in model["vocab"]]
    model["vocab"] |= {added["content"]: added["id"] for added in tokenizer["added_tokens"]}
    return tokenizer


def main() -> None:
    tokenizer = whole_tokenizer()
    chat = tokenizer.apply_chat_template([{"role": "user", "content": REQUEST}], add_generation_prompt=True)
    with torch.device("meta"):
        model = Qwen2ForCausalLM(transformers.Qwen2Config(**CONFIG))
    files = {
        "config.json": CONFIG,
        "generation_config.json": {"bos_token_id": 151643, "eos_token_id": [151645, 151643]},
        "tokenizer_config.json": {
            "bos_token": None,
            "eos_token": "<|im_end|>",
            "chat_template": tokenizer.chat_template,
        },
        "tokenizer.json": cut_down(
            json.loads(tokenizer.backend_tokenizer.to_str()), tokenizer.convert_ids_to_tokens(chat)
        ),
        "expected.json": {
            "request": REQUEST,
            "chat": chat,
            "tensors": {name: list(weight.shape) for name, weight in model.named_parameters()},
        },
    }
    FOLDER.mkdir(exist_ok=True)
    for name, content in files.items():
        (FOLDER / name).write_text(json.dumps(content) + "\n")


if __name__ == "__main__":
    main()
