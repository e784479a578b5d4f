"""Writing a report, and a step of LoRA, on random weights of Qwen2.5's sizes."""

import json
import shutil
import subprocess
from functools import cache, partial
from pathlib import Path

from speed.bench import Bench, Figures, Part
from speed.random_qwen import SIZES, gguf_file, weights_folder

PROMPT_TOKENS = 64
NEW_TOKENS = 48
REPORT_TOKENS = 128
LORA_STEPS = 2


def decode(bench: Bench) -> list[Part]:
    parts = []
    for size in SIZES:
        ours, peer, _ = writing(bench, size)
        memory = Part("peak memory", "MB", ours["megabytes"], peer["megabytes"], is_speed=False)
        parts += [per_token(size, ours, peer), memory]
    return parts


def decode_q8(bench: Bench) -> list[Part]:
    return [per_token(size, *writing(bench, size)[::2]) for size in SIZES]


def lora(bench: Bench) -> list[Part]:
    work = (weights_folder(bench.folder, "0.5B"), PROMPT_TOKENS, REPORT_TOKENS, LORA_STEPS)
    ours, peer = bench.in_turn(
        partial(bench.worker, "LoraStep", *work), partial(bench.python, "peft_step", *work)
    )
    return [
        Part("a step at 0.5B, random weights", "s", ours["seconds"], peer["seconds"]),
        Part("peak memory", "MB", ours["megabytes"], peer["megabytes"], is_speed=False),
    ]


def per_token(size: str, ours: Figures, peer: Figures) -> Part:
    return Part(
        f"a token at {size}, random weights", "ms", 1e3 * ours["seconds"], 1e3 * peer["seconds"]
    )


@cache
def writing(bench: Bench, size: str) -> list[Figures]:
    """Seconds a token, once the prompt has been read: ours, transformers' and llama.cpp's."""
    work = (weights_folder(bench.folder, size), PROMPT_TOKENS, NEW_TOKENS)
    return bench.in_turn(
        partial(bench.drafter, "Decode", *work),
        partial(bench.python, "transformers_decode", *work),
        partial(llama_cpp, gguf_file(bench.folder, size), bench.threads),
    )


def llama_cpp(model: Path, threads: int) -> Figures:
    if shutil.which("llama-bench") is None:
        raise SystemExit("This comparison needs llama.cpp's llama-bench on the PATH.")
    options = f"-t {threads} -p 0 -d {PROMPT_TOKENS} -n {NEW_TOKENS} -r 1 -ngl 0 -o json"
    output = subprocess.check_output(
        ["llama-bench", "-m", str(model), *options.split()], stderr=subprocess.DEVNULL
    )
    return {"seconds": 1 / json.loads(output)[0]["avg_ts"]}
