"""A frame a second from PyAV, as an image network takes them."""

from collections.abc import Iterator
from itertools import islice

import av
import torch

BATCH = 4
MEAN = torch.tensor([0.485, 0.456, 0.406])
DEVIATION = torch.tensor([0.229, 0.224, 0.225])


def batches(file: str, threads: int, width: int, height: int) -> Iterator[torch.Tensor]:
    waiting = pictures(file, threads, width, height)
    while batch := list(islice(waiting, BATCH)):
        yield ((torch.stack(batch) / 255 - MEAN) / DEVIATION).permute(0, 3, 1, 2)


def pictures(file: str, threads: int, width: int, height: int) -> Iterator[torch.Tensor]:
    with av.open(file) as container:
        stream = container.streams.video[0]
        stream.thread_type, stream.thread_count = "AUTO", threads
        due = 0.5
        for frame in container.decode(stream):
            if frame.time >= due:
                due += 1
                yield torch.from_numpy(frame.to_ndarray(width=width, height=height, format="rgb24"))
