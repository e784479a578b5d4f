"""A frame a second through PyAV and timm: THREADS WEIGHTS VIDEO WIDTH HEIGHT."""

import json
import sys
import time
from collections.abc import Iterator
from itertools import islice

import av
import timm
import torch
from safetensors.torch import load_file
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD

BATCH = 4


def pictures(file: str, threads: int, width: int, height: int) -> Iterator[torch.Tensor]:
    with av.open(file) as container:
        stream = container.streams.video[0]
        stream.thread_type, stream.thread_count = "AUTO", threads
        due = 0.5
        for frame in container.decode(stream):
            if frame.time >= due:
                due += 1
                yield torch.from_numpy(frame.to_ndarray(width=width, height=height, format="rgb24"))


def main(threads: str, weights: str, file: str, width: str, height: str) -> None:
    torch.set_num_threads(int(threads))
    model = timm.create_model("convnextv2_tiny", num_classes=0)
    model.load_state_dict(load_file(f"{weights}/model.safetensors"))
    model = model.eval().to(memory_format=torch.channels_last)
    mean, deviation = torch.tensor(IMAGENET_DEFAULT_MEAN), torch.tensor(IMAGENET_DEFAULT_STD)

    start = time.perf_counter()
    waiting = pictures(file, int(threads), int(width), int(height))
    features = []
    with torch.inference_mode():
        while batch := list(islice(waiting, BATCH)):
            normalised = (torch.stack(batch) / 255 - mean) / deviation
            features.append(model(normalised.permute(0, 3, 1, 2)))
    count = len(torch.cat(features))
    print(json.dumps({"seconds": time.perf_counter() - start, "features": count}))


if __name__ == "__main__":
    main(*sys.argv[1:])
