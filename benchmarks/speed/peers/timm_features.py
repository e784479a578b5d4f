"""A frame a second through PyAV and timm: THREADS WEIGHTS VIDEO WIDTH HEIGHT."""

import json
import sys
import time

import timm
import torch
from safetensors.torch import load_file

from speed.peers.frames import batches


def main(threads: str, weights: str, file: str, width: str, height: str) -> None:
    torch.set_num_threads(int(threads))
    model = timm.create_model("convnextv2_tiny", num_classes=0)
    model.load_state_dict(load_file(f"{weights}/model.safetensors"))
    model = model.eval().to(memory_format=torch.channels_last)

    start = time.perf_counter()
    with torch.inference_mode():
        features = list(map(model, batches(file, int(threads), int(width), int(height))))
    count = len(torch.cat(features))
    print(json.dumps({"seconds": time.perf_counter() - start, "features": count}))


if __name__ == "__main__":
    main(*sys.argv[1:])
