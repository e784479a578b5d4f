"""Synthetic video, and an image network of the real size with random weights."""

import subprocess
from pathlib import Path

from speed.random_qwen import make

LOOP_SECONDS = 10
PATTERN = "testsrc2=size={size}:rate=30:duration={seconds},noise=alls=6:allf=t"
DRIFT = "scale=1408:792:flags=bilinear,crop=1280:720:64+64*sin(t/7):36+36*cos(t/23)"
H264 = "-c:v libx264 -preset veryfast -g 50 -sc_threshold 0 -bf 3 -b_strategy 0 -pix_fmt yuv420p"


def video(inputs: Path, minutes: float) -> Path:
    """1080p at 30 frames and 8 megabits a second. Ten seconds are encoded, and then repeated."""
    loop = pattern(inputs / "synthetic-loop.mp4", "1920x1080", "8M")
    repeats = str(max(0, round(minutes * 60 / LOOP_SECONDS) - 1))
    file = inputs / f"synthetic-{minutes:g}-minutes.mp4"
    return ffmpeg(file, "-stream_loop", repeats, "-i", str(loop), "-c", "copy")


def operation(inputs: Path, minutes: float, clips: tuple[Path, ...]) -> Path:
    """720p at 4 megabits a second. The clips come round again, under a drift that never does."""
    name = "-".join(clip.stem for clip in clips) or "synthetic"
    playlist = inputs / f"{name}.txt"
    paths = (str(clip).replace("'", r"'\''") for clip in clips or [video(inputs, minutes)])
    playlist.write_text("".join(f"file '{path}'\n" for path in paths))
    source = ["-stream_loop", "-1", "-f", "concat", "-safe", "0", "-i", str(playlist)]
    options = f"-t {minutes * 60:g} -an -vf {DRIFT} {H264} -b:v 4M".split()
    return ffmpeg(inputs / f"{name}-720p-{minutes:g}-minutes.mp4", *source, *options)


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
