"""`preceptor analyze` with the cholecystectomy starter, from the command to the stored result."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from speed.bench import Bench, Figures, Part
from speed.footage import operation

ENCODER = "facebook/dinov2-small"
POLL_SECONDS = 0.1


def against_pytorch(bench: Bench) -> list[Part]:
    ours, peer, _ = analyses(bench)
    return [
        Part(f"{bench.minutes:g} minutes of 720p", "s", ours["seconds"], peer["seconds"]),
        Part("peak memory", "MB", ours["megabytes"], peer["megabytes"], is_speed=False),
    ]


def against_ffmpeg(bench: Bench) -> list[Part]:
    ours, _, peer = analyses(bench)
    return [Part(f"{bench.minutes:g} minutes of 720p", "s", ours["seconds"], peer["seconds"])]


@cache
def analyses(bench: Bench) -> list[Figures]:
    """Ours, PyAV's with PyTorch, and ffmpeg's decoding alone. Each is timed as a whole process."""
    file = operation(bench.folder, bench.minutes, bench.clips)
    home = bench.folder / "home"
    bench.preceptor(home, "weights", "download", ENCODER, "--yes")
    peer = [sys.executable, "-m", "speed.peers.dinov2_patches", bench.threads]
    return bench.in_turn(
        partial(analyze, bench, home, file),
        partial(whole, [*peer, home / "downloads" / ENCODER, file]),
        partial(whole, ["ffmpeg", "-v", "error", "-nostdin", "-i", file, "-f", "null", "-"]),
    )


def analyze(bench: Bench, home: Path, file: Path) -> Figures:
    with TemporaryDirectory() as folder:
        project = Path(folder) / "project"
        bench.preceptor(home, "init", project)
        bench.preceptor(home, "add", project, file)
        options = ["--phase-model=starter-cholecystectomy", f"--threads={bench.threads}"]
        return whole([bench.launcher, "analyze", project, *options], PRECEPTOR_HOME=str(home))


def whole(command: list[object], **variables: str) -> Figures:
    """Its seconds, and the most memory that it and its children held together."""
    start, most = time.perf_counter(), 0
    words = list(map(str, command))
    with psutil.Popen(words, env=os.environ | variables, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                most = max(most, sum(each.memory_info().rss for each in family))
            time.sleep(POLL_SECONDS)
    if process.returncode != 0:
        raise SystemExit(f"This failed: {' '.join(words)}")
    return {"seconds": time.perf_counter() - start, "megabytes": most / 1e6}
