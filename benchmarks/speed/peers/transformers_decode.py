"""Greedy decoding with transformers: THREADS FOLDER PROMPT_TOKENS NEW_TOKENS."""

import json
import sys
import time

import torch
from transformers import AutoModelForCausalLM


def main(threads: str, folder: str, prompt_tokens: str, new_tokens: str) -> None:
    torch.set_num_threads(int(threads))
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32).eval()
    prompt = torch.arange(10, 10 + int(prompt_tokens)).unsqueeze(0)
    times: list[float] = []

    def note_time(_: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        times.append(time.perf_counter())
        return scores

    with torch.inference_mode():
        model.generate(
            prompt,
            attention_mask=torch.ones_like(prompt),
            do_sample=False,
            min_new_tokens=int(new_tokens),
            max_new_tokens=int(new_tokens),
            pad_token_id=1,
            logits_processor=[note_time],
        )
    print(json.dumps({"seconds": (times[-1] - times[0]) / (len(times) - 1)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
