"""Prints each comparison's medians and their ratio. Above 1, Preceptor is faster."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from speed import language, starter, video, window
from speed.bench import Bench, Limit, Part


@dataclass(frozen=True)
class Comparison:
    peer: str
    target: float
    measure: Callable[[Bench], list[Part]]


COMPARISONS = {
    "starter": Comparison("PyAV and PyTorch", 2.5, starter.against_pytorch),
    "starter-ffmpeg": Comparison("ffmpeg, which only decodes", 0.5, starter.against_ffmpeg),
    "analyze": Comparison("PyAV, timm and PyTorch", 1.4, video.analyze),
    "sample": Comparison("ffmpeg", 1.8, video.sample),
    "seek": Comparison("mpv", 1.2, video.seek),
    "decode": Comparison("transformers, float32", 2.0, language.decode),
    "decode-q8": Comparison("llama.cpp, Q8_0", 1.0, language.decode_q8),
    "lora": Comparison("transformers and PEFT", 1.0, language.lora),
}
CHECKS: dict[str, Callable[[Bench], list[Limit]]] = {
    "growth": video.growth,
    "again": video.again,
    "soak": window.soak,
    "window-soak": window.window_soak,
    "start": window.start,
    "window": window.window,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    names = f"{', '.join(COMPARISONS)} (the default), or the checks {', '.join(CHECKS)}"
    parser.add_argument("names", nargs="*", metavar="NAME", help=names)
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=3, help="turns that each side takes")
    parser.add_argument("--minutes", type=float, default=10, help="the video's length")
    parser.add_argument(
        "--clip",
        type=Path,
        action="append",
        default=[],
        help="real video to time the starter on; repeat it for several of one format",
    )
    parser.add_argument("--launcher", type=Path, default=Path(__file__).parents[2] / "preceptor")
    parser.add_argument(
        "--inputs",
        type=Path,
        default=Path(__file__).parent.parent / "target" / "inputs",
        help="where the synthetic video and random weights are kept (17 GB)",
    )
    options = parser.parse_args()
    if unknown := set(options.names) - set(COMPARISONS) - set(CHECKS):
        parser.error(f"there is no comparison called {', '.join(sorted(unknown))}")
    options.inputs.mkdir(parents=True, exist_ok=True)
    bench = Bench(
        options.inputs.resolve(),
        options.threads,
        options.rounds,
        options.minutes,
        options.launcher,
        tuple(clip.resolve() for clip in options.clip),
    )
    out = sys.stderr if options.json else sys.stdout

    results, checks = [], []
    for name in options.names or COMPARISONS:
        if name in CHECKS:
            print(f"{name}:", file=out)
            for limit in CHECKS[name](bench):
                checks.append({"name": name} | asdict(limit) | {"met": limit.met})
                figure = f"{limit.value:.2f} {limit.unit}".strip()
                verdict = f"{'within' if limit.met else 'OVER'} {limit.most:g}"
                print(f"  {limit.what}: {figure}, {verdict}", file=out, flush=True)
            continue
        comparison = COMPARISONS[name]
        parts = comparison.measure(bench)
        ratio = min(part.ratio for part in parts if part.is_speed)
        results.append(
            {
                "name": name,
                "ratio": ratio,
                "target": comparison.target,
                "peer": comparison.peer,
                "parts": [asdict(part) | {"ratio": part.ratio} for part in parts],
            }
        )
        lines = [
            f"{name}: {ratio:.2f} against {comparison.peer}; the target is {comparison.target}"
        ]
        lines += [
            f"  {part.what}: {part.ours:.1f} against {part.peer:.1f} {part.unit} ({part.ratio:.2f})"
            for part in parts
        ]
        print("\n".join(lines), file=out, flush=True)
    if options.json:
        print(json.dumps({"results": results, "checks": checks}))


if __name__ == "__main__":
    main()
