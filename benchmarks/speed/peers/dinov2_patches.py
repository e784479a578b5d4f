"""A frame a second through PyAV and DINOv2, at the starter's size: THREADS WEIGHTS VIDEO.

It leaves out the crop to the endoscope's picture, the patch head and HTT-Net, and stores nothing.
"""

import sys

import torch
from transformers import Dinov2Model

from speed.peers.frames import batches

WIDTH, HEIGHT = 252, 196


def main(threads: str, weights: str, file: str) -> None:
    torch.set_num_threads(int(threads))
    model = Dinov2Model.from_pretrained(weights).eval()
    with torch.inference_mode():
        for batch in batches(file, int(threads), WIDTH, HEIGHT):
            model(batch)


if __name__ == "__main__":
    main(*sys.argv[1:])
