"""Prints each comparison's medians and their ratio. Above 1, Preceptor is faster."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from speed import language
from speed.bench import Bench, Part


@dataclass(frozen=True)
class Comparison:
    peer: str
    target: float
    measure: Callable[[Bench], list[Part]]


COMPARISONS = {
    "decode": Comparison("transformers, float32", 2.0, language.decode),
    "decode-q8": Comparison("llama.cpp, Q8_0", 0.8, language.decode_q8),
    "lora": Comparison("transformers and PEFT", 1.0, language.lora),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(COMPARISONS))
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=3, help="turns that each side takes")
    parser.add_argument(
        "--inputs",
        type=Path,
        default=Path(__file__).parent.parent / "target" / "inputs",
        help="where the synthetic video and random weights are kept (9 GB)",
    )
    options = parser.parse_args()
    if unknown := set(options.names) - set(COMPARISONS):
        parser.error(f"there is no comparison called {', '.join(sorted(unknown))}")
    options.inputs.mkdir(parents=True, exist_ok=True)
    bench = Bench(options.inputs.resolve(), options.threads, options.rounds)

    results = []
    for name in options.names or COMPARISONS:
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
        lines = [f"{name}: {ratio:.2f} against {comparison.peer}; the target is {comparison.target}"]
        lines += [
            f"  {part.what}: {part.ours:.1f} against {part.peer:.1f} {part.unit} ({part.ratio:.2f})"
            for part in parts
        ]
        print("\n".join(lines), file=sys.stderr if options.json else sys.stdout, flush=True)
    if options.json:
        print(json.dumps({"results": results}))


if __name__ == "__main__":
    main()
