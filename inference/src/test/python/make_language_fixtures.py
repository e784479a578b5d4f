"""Writes the fixtures that hold the Java language models to transformers and PEFT.

Each tiny fixture is a whole folder as huggingface.co would serve it, with random weights and a
tokenizer of its own, beside what transformers makes of it. The last holds only the expected
results for SmolLM2-135M-Instruct, whose weights it downloads.

    pip install -r requirements.txt && python make_language_fixtures.py
"""

import json
import shutil
from pathlib import Path
from typing import Any

import peft
import tokenizers
import torch
import transformers
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional as F

FOLDER = Path(__file__).parent.parent / "resources" / "reference"
APP_FOLDER = Path(__file__).parents[4] / "app" / "src" / "test" / "resources" / "reference"
REQUEST = "Assess the skill shown in this video."
CONTROLS = ["<s>", "</s>", "<turn>", "</turn>"]
SIZE: dict[str, Any] = {
    "vocab_size": 288,
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "intermediate_size": 24,
    "bos_token_id": 0,
    "eos_token_id": 1,
}

# Between them, these use the constructs of the three families' published templates.
WITH_DEFAULT_SYSTEM = r"""{%- if tools %}
    {{- "never {\"shown\": <x>}\n" }}
{%- elif messages[0]['role'] != 'system' %}
    {{- '<turn>system\nBe brief.</turn>\n' }}
{%- endif %}
{%- for m in messages %}
    {%- if (m.role == "user") or (m.role == "system" and not loop.first and not m.calls) %}
        {{- '<turn>' + m.role + '\n' + m.content + '</turn>' + '\n' }}
    {%- endif %}
{%- endfor %}
{%- if add_generation_prompt %}
    {{- '<turn>answer\n' }}
{%- endif %}
"""
WITH_VARIABLES = r"""{{- bos_token }}
{%- if not day is defined %}
    {%- if no_such_function is defined %}
        {%- set day = no_such_function("%d") %}
    {%- else %}
        {%- set day = "today" %}
    {%- endif %}
{%- endif %}
{%- if not tools is defined %}
    {%- set tools = none %}
{%- endif %}

{#- A comment. #}
{%- if tools is not none or (day and not tools is none) %}
    {%- set messages = messages[1:] %}
    {{- tools | tojson(indent=4) -}}
{%- endif %}

{#- Another. #}
{{- "<turn>" + day + "\n\n</turn>" }}

{%- for m in messages %}
    {%- if not (m.role == 'tool' or 'calls' in m) %}
        {{- '<turn>' + m['role'] + '\n\n'+ m['content'] | trim + '</turn>' }}
    {%- endif %}
{%- endfor %}
{{- '<turn>answer\n\n' }}
"""
ON_ONE_LINE = (
    "{{ bos_token }}{% for m in messages %}"
    "{% if (m['role'] == 'user') != (loop.index0 % 2 == 0) %}{{ raise_exception('order') }}"
    "{% endif %}{% if m['role'] == 'assistant' %}{% set who = 'model' %}{% else %}"
    "{% set who = m['role'] %}{% endif %}"
    "{{ '<turn>' + who + '\n' + m['content'] | trim + '</turn>\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{'<turn>model\n'}}{% endif %}"
)


def byte_tokenizer(template: str) -> transformers.PreTrainedTokenizerFast:
    inner = tokenizers.ByteLevelBPETokenizer()
    inner.train_from_iterator([REQUEST] * 2, SIZE["vocab_size"], special_tokens=CONTROLS)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=inner._tokenizer, bos_token="<s>", eos_token="</s>", chat_template=template
    )


def load(source: Path | str) -> tuple[Any, Any]:
    """In 32 bits, and with the only attention that applies Gemma's cap."""
    model = transformers.AutoModelForCausalLM.from_pretrained(
        source, dtype=torch.float32, attn_implementation="eager"
    )
    return model, transformers.AutoTokenizer.from_pretrained(source)


def expect(source: Path | str, target: Path, ends: list[int], stride: int) -> None:
    """Records the chat's tokens, every `stride`th logit of its last four, and what is written."""
    model, tokenizer = load(source)
    request = [{"role": "user", "content": REQUEST}]
    chat = tokenizer.apply_chat_template(request, add_generation_prompt=True, return_tensors="pt")

    def written(beams: int) -> list[int]:
        tokens = model.generate(
            inputs_embeds=model.get_input_embeddings()(chat),
            attention_mask=torch.ones_like(chat),
            num_beams=beams,
            do_sample=False,
            max_new_tokens=40,
            min_new_tokens=1,
            no_repeat_ngram_size=8,
            eos_token_id=ends,
            pad_token_id=ends[0],
        )
        return [token for token in tokens[0].tolist() if token not in ends]

    expected = {"chat": chat[0].tolist(), "greedy": written(1), "beam": written(4)}
    target.mkdir(parents=True, exist_ok=True)
    (target / "expected.json").write_text(json.dumps(expected) + "\n")
    logits = model(chat).logits[0, -4:, ::stride]
    save_file({"logits": logits.detach().contiguous()}, str(target / "expected.safetensors"))


def tiny(name: str, config: Any, dtype: torch.dtype, template: str, shard: str = "1GB") -> None:
    folder = FOLDER / name
    shutil.rmtree(folder, ignore_errors=True)
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config)
    for weight in model.parameters():
        nn.init.normal_(weight, std=0.5)
    # Texts then end at different lengths, which is where beam searches differ.
    model.get_output_embeddings().weight.data[[1, 3]] *= 1.8
    model.to(dtype).save_pretrained(folder, max_shard_size=shard)
    # Transformers now keeps the template in a file of its own; older models have it inline.
    byte_tokenizer(template).save_pretrained(folder, save_jinja_files=name == "gemma2-chat")
    (folder / "special_tokens_map.json").unlink()
    expect(folder, folder, [3, 1], 1)


def lora_steps(name: str) -> None:
    """Records LoRA's first gradients, and its weights after ten clipped steps of AdamW."""
    torch.manual_seed(0)
    options = peft.LoraConfig(r=2, lora_alpha=4, target_modules="all-linear")
    model = peft.get_peft_model(load(FOLDER / name)[0], options)
    weights = {
        key.removeprefix("base_model.model.model.").replace(".default", ""): weight
        for key, weight in model.named_parameters()
        if weight.requires_grad
    }
    for weight in weights.values():
        nn.init.normal_(weight, std=0.1)
    recorded: dict[str, Tensor] = {key: value.detach().clone() for key, value in weights.items()}
    optimiser = torch.optim.AdamW(weights.values(), lr=0.01, weight_decay=0.1)
    tokens = torch.tensor([5, 20, 90, 90, 40, 110, 7, 200])
    for step in range(10):
        optimiser.zero_grad()
        F.cross_entropy(model(tokens[None, :-1]).logits[0], tokens[1:]).backward()
        for key, weight in weights.items():
            if step == 0 and weight.grad is not None:
                recorded[f"gradient.{key}"] = weight.grad.clone()
        nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
    recorded |= {f"trained.{key}": value.detach() for key, value in weights.items()}
    (FOLDER / name / "lora").mkdir()
    save_file(recorded, str(FOLDER / name / "lora" / "model.safetensors"))


def main() -> None:
    stretch = {
        "rope_type": "llama3",
        "factor": 32.0,
        "low_freq_factor": 1.0,
        "high_freq_factor": 4.0,
        "original_max_position_embeddings": 128,
    }
    gemma = transformers.Gemma2Config(
        **SIZE,
        head_dim=6,
        sliding_window=5,
        query_pre_attn_scalar=9,
        attn_logit_softcapping=3.0,
        final_logit_softcapping=12.0,
    )
    qwen = transformers.Qwen2Config(**SIZE, rope_theta=1e6)
    llama = transformers.LlamaConfig(**SIZE, head_dim=8, rope_scaling=stretch)
    tiny("qwen2-chat", qwen, torch.bfloat16, WITH_DEFAULT_SYSTEM, shard="10KB")
    tiny("llama-chat", llama, torch.float16, WITH_VARIABLES)
    tiny("gemma2-chat", gemma, torch.float32, ON_ONE_LINE)
    for name in ("qwen2-chat", "llama-chat", "gemma2-chat"):
        lora_steps(name)
    expect("HuggingFaceTB/SmolLM2-135M-Instruct", APP_FOLDER / "smollm2", [2], 16)


if __name__ == "__main__":
    main()
