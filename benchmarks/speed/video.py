"""Frame features, sampling and seeking, on synthetic 1080p H.264."""

import random
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from speed.bench import Bench, Contender, Figures, Limit, Part, prepare
from speed.footage import convnext, video

WIDTH, HEIGHT = 384, 216
SEEKS = 100
FRAME_RATE = 30


@dataclass(frozen=True)
class Analyses:
    """The same video's features, computed and then found in the cache by a new process."""

    first: Figures
    second: Figures


def analyze(bench: Bench) -> list[Part]:
    file = video(bench.folder, bench.minutes)
    turns = iter(range(bench.rounds))
    ours, peer = bench.in_turn(
        lambda: analyses(bench, bench.minutes, next(turns)).first,
        partial(bench.python, "timm_features", convnext(bench.folder), file, WIDTH, HEIGHT),
    )
    what = f"{bench.minutes:g} minutes to features, random weights"
    return [
        Part(what, "s", ours["seconds"], peer["seconds"]),
        Part("peak memory", "MB", ours["megabytes"], peer["megabytes"], is_speed=False),
    ]


def sample(bench: Bench) -> list[Part]:
    file = video(bench.folder, bench.minutes)
    ours, peer = bench.in_turn(
        partial(timed, partial(bench.worker, "Sample", file, WIDTH, HEIGHT)),
        partial(timed, partial(ffmpeg_sample, file, bench.threads)),
    )
    return [Part(f"{bench.minutes:g} minutes at 1 fps", "s", ours["whole"], peer["whole"])]


def seek(bench: Bench) -> list[Part]:
    file = video(bench.folder, bench.minutes)
    # The first only warms each side up.
    frames = random.Random(1).sample(range(int(bench.minutes * 60 * FRAME_RATE)), 1 + SEEKS)
    times = [f"{(frame + 0.1) / FRAME_RATE:.4f}" for frame in frames]
    ours, peer = bench.in_turn(
        partial(bench.java, "Seek", file, *times), partial(bench.python, "mpv_seek", file, *times)
    )
    return [
        Part("the median seek", "ms", ours["median"], peer["median"]),
        Part("the 95th percentile", "ms", ours["p95"], peer["p95"]),
    ]


def growth(bench: Bench) -> list[Limit]:
    long, short = analyses(bench, bench.minutes, 0), analyses(bench, bench.minutes / 10, 0).first
    first = long.first
    return [
        Limit(
            "features from the cache",
            "% of the time",
            100 * long.second["whole"] / first["whole"],
            5,
        ),
        Limit("ten times the video: time", "times", first["seconds"] / short["seconds"], 11),
        Limit("ten times the video: memory", "times", first["megabytes"] / short["megabytes"], 1.5),
    ]


def again(bench: Bench) -> list[Limit]:
    """`preceptor analyze` twice, with the starter models, whose first run is the quickest."""
    with TemporaryDirectory() as folder:
        project = Path(folder) / "project"
        preceptor = partial(bench.preceptor, Path(folder))
        preceptor("drills", project, "--count=1")
        prepare("AddPattern", project, video(bench.folder, bench.minutes), "long")
        first, second = (timed(partial(preceptor, "analyze", project, "long")) for _ in range(2))
    print(f"  {first['whole']:.1f} s, and then {second['whole']:.1f} s", file=sys.stderr)
    return [Limit("a second analysis", "% of the time", 100 * second["whole"] / first["whole"], 5)]


@cache
def analyses(bench: Bench, minutes: float, _turn: int) -> Analyses:
    with TemporaryDirectory() as kept:
        work = (convnext(bench.folder), video(bench.folder, minutes), WIDTH, HEIGHT, kept)
        run = partial(bench.worker, "Analyze", *work)
        return Analyses(timed(run), timed(run))


def timed(contender: Contender) -> Figures:
    """Adds the seconds from starting its process to the end, as "whole"."""
    start = time.perf_counter()
    return contender() | {"whole": time.perf_counter() - start}


def ffmpeg_sample(file: Path, threads: int) -> Figures:
    filters = f"-an -vf fps=1,scale={WIDTH}:{HEIGHT} -pix_fmt rgb24 -f rawvideo -"
    command = ["ffmpeg", "-v", "error", "-threads", str(threads), "-i", str(file), *filters.split()]
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    return {}
