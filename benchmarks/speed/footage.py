"""Synthetic video, and an image network of the real size with random weights."""

import subprocess
from pathlib import Path

from speed.random_qwen import make

LOOP_SECONDS = 10
PATTERN = "testsrc2=size={size}:rate=30:duration={seconds},noise=alls=6:allf=t"
H264 = "-c:v libx264 -preset veryfast -g 50 -sc_threshold 0 -bf 3 -b_strategy 0 -pix_fmt yuv420p"


def video(inputs: Path, minutes: float) -> Path:
    """1080p at 30 frames and 8 megabits a second. Ten seconds are encoded, and then repeated."""
    loop = pattern(inputs / "synthetic-loop.mp4", "1920x1080", "8M")
    repeats = str(max(0, round(minutes * 60 / LOOP_SECONDS) - 1))
    file = inputs / f"synthetic-{minutes:g}-minutes.mp4"
    return ffmpeg(file, "-stream_loop", repeats, "-i", str(loop), "-c", "copy")


def small_video(inputs: Path) -> Path:
    """Ten seconds with frames so small that an hour of them decodes in under a minute."""
    return pattern(inputs / "synthetic-small.mp4", "320x180", "250k")


def pattern(file: Path, size: str, bit_rate: str) -> Path:
    source = PATTERN.format(size=size, seconds=LOOP_SECONDS)
    return ffmpeg(file, "-f", "lavfi", "-i", source, *H264.split(), "-b:v", bit_rate)


def ffmpeg(file: Path, *options: str) -> Path:
    if not file.exists():
        unfinished = file.with_suffix(".part.mp4")
        subprocess.run(["ffmpeg", "-v", "error", "-y", *options, unfinished], check=True)
        unfinished.rename(file)
    return file


def convnext(inputs: Path) -> Path:
    """A folder with ConvNeXtV2-Tiny's weights, under timm's names."""
    folder = inputs / "random-convnextv2-tiny"
    if not (folder / "model.safetensors").exists():
        make(write_convnext, folder)
    return folder


def write_convnext(folder: Path) -> None:
    import timm
    import torch
    from safetensors.torch import save_file

    torch.manual_seed(0)
    weights = timm.create_model("convnextv2_tiny", num_classes=0).state_dict()
    for name, weight in weights.items():
        # These start at zero, which would hide a fault in the response norm.
        if ".grn." in name:
            weight.normal_(std=0.3)
    folder.mkdir(exist_ok=True)
    save_file(weights, str(folder / "model.safetensors"))
