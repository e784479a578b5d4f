"""LoRA with transformers and PEFT: THREADS FOLDER PROMPT_TOKENS REPORT_TOKENS STEPS."""

import json
import sys
import time

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM


def main(threads: str, folder: str, prompt_tokens: str, report_tokens: str, steps: str) -> None:
    torch.set_num_threads(int(threads))
    options = LoraConfig(r=8, lora_alpha=16, lora_dropout=0.2, target_modules="all-linear")
    base = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    model = get_peft_model(base, options).train()
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, lr=1e-5)
    tokens = torch.arange(10, 10 + int(prompt_tokens) + int(report_tokens)).unsqueeze(0)
    labels = tokens.clone()
    labels[:, : int(prompt_tokens)] = -100

    def step() -> None:
        loss = model(input_ids=tokens, labels=labels, use_cache=False).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()

    step()
    start = time.perf_counter()
    for _ in range(int(steps)):
        step()
    print(json.dumps({"seconds": (time.perf_counter() - start) / int(steps)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
