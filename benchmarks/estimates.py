#!/usr/bin/env python3
"""Sets each preset's estimate beside the time and memory that its training then takes.

It trains on ten synthetic drills, on one thread and with an empty feature cache, and prints a line
of JSON. PROJECT is made if it is new, and any other options go to `preceptor train`. Peak memory is
known only on Linux.
"""

import argparse
import json
import resource
import shutil
import subprocess
from pathlib import Path
from typing import Any

PRECEPTOR = Path(__file__).resolve().parent.parent / "preceptor"
DRILLS = 10


def preceptor(*arguments: object) -> Any:  # noqa: ANN401 - any JSON document
    command = [str(PRECEPTOR), *map(str, arguments), "--json", "--yes"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(project: Path, kind: str, preset: str, options: list[str]) -> dict[str, object]:
    train = ["train", kind, project, f"--preset={preset}", "--threads=1", "--device=cpu"]
    train += options
    estimate = preceptor(*train, "--dry-run")
    shutil.rmtree(project / "cache" / "features", ignore_errors=True)
    before = cpu_seconds()
    model = preceptor(*train)
    spent = cpu_seconds() - before
    record = json.loads((Path(model["folder"]) / "run.json").read_text())
    return {
        "kind": kind,
        "preset": preset,
        "steps": record["steps"],
        "estimatedSeconds": estimate["seconds"],
        "cpuSeconds": round(spent),
        "clockSeconds": round(record["seconds"]),
        "estimatedMemory": estimate["memory"],
        "peakMemory": record["peakMemory"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("kind", choices=["phases", "reports", "encoder"])
    parser.add_argument("preset", choices=["tiny", "quick", "paper"])
    asked, options = parser.parse_known_args()
    if not asked.project.exists():
        preceptor("drills", asked.project, f"--count={DRILLS}")
    print(json.dumps(measure(asked.project, asked.kind, asked.preset, options)))


if __name__ == "__main__":
    main()
