#!/usr/bin/env python3
"""Trains HTT-Net on Cholec80's tool flags for operations 1-40, and scores it on 41-60.

Everything goes through the command line, as a user would do it. DATA holds phases/videoNN-phase.txt
and tools/videoNN-tool.txt, with a row a second and frames counted at 25 a second. Each run prints
one line of JSON. PROJECT is made on the first run and reused by later ones.
"""

import argparse
import json
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

PRECEPTOR = Path(__file__).resolve().parent.parent / "preceptor"
TEST_CASES = [f"video{number}" for number in range(41, 61)]
THREADS = "--threads=1"
PRESENT_SHARE = 0.2

RUNS: dict[str, list[str]] = {
    "seed-1": ["--seed=1"],
    "seed-2": ["--seed=2", "--set=online=false"],
    "seed-3": ["--seed=3", "--set=online=false"],
}
ABLATIONS: dict[str, list[str]] = {
    "no-tas-con": ["network.tasCon=false"],
    "unsmoothed": ["path.final=false"],
    "unsmoothed-no-tas-con": ["path.final=false", "network.tasCon=false"],
    "no-tas-calib": ["network.tasCalib=false"],
    "clips-of-256": ["network.clipLength=256"],
}


@dataclass(frozen=True)
class Segment:
    """A predicted segment, with the share of its seconds that have each tool."""

    phase: str
    strongest: str
    units: dict[str, float]
    tools: dict[str, float]


def preceptor(*arguments: object) -> Any:  # noqa: ANN401 - any JSON document
    command = [str(PRECEPTOR), *map(str, arguments), "--json", "--yes"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def table(file: Path) -> list[list[str]]:
    return [line.split("\t")[1:] for line in file.read_text().splitlines()]


def score(data: Path, project: Path, model: str, *flags: str) -> dict[str, float]:
    cases = ",".join(TEST_CASES)
    preceptor("analyze", project, cases, "--phase-model", model, THREADS, *flags)
    with tempfile.TemporaryDirectory() as folder:
        export = ["--author", model, "--format=cholec80", "--fps=25", "--out", folder]
        preceptor("export", "phases", project, *export)
        folders = ["--truth", data / "phases", "--predicted", folder]
        figures = preceptor("evaluate", "phases", *folders, "--fps=25")
    return {name: figures[name] for name in ("accuracy", "precision", "recall", "jaccard", "segmental", "clock")}


def segments(data: Path, project: Path, case: str) -> list[Segment]:
    shown = preceptor("show", project, case)
    track = next(track for track in shown["tracks"] if track["kind"] == "model")
    tools, *flags = table(data / "tools" / f"{case}-tool.txt")
    found = []
    for segment, attention in zip(track["segments"], shown["attention"], strict=True):
        seconds = slice(round(segment["start"]), round(segment["end"]))
        shares = (fmean(map(float, column)) for column in zip(*flags[seconds], strict=True))
        found.append(
            Segment(
                segment["phase"],
                max(attention["phases"], key=attention["phases"].get),
                {name.replace(" ", ""): weight for name, weight in attention["units"].items()},
                dict(zip(map(str.lower, tools), shares, strict=True)),
            )
        )
    return found


def auc(scores: list[float], present: list[bool]) -> float:
    have = [score for score, there in zip(scores, present, strict=True) if there]
    lack = [score for score, there in zip(scores, present, strict=True) if not there]
    return fmean((a > b) + (a == b) / 2 for a in have for b in lack)


def trust(found: list[Segment]) -> dict[str, object]:
    """How far attention can be believed."""
    by_weight, by_phase = {}, {}
    for tool in found[0].tools:
        present = [segment.tools[tool] >= PRESENT_SHARE for segment in found]
        # The best that the phase alone can do: the share of its segments that have the tool.
        usual: dict[str, list[bool]] = defaultdict(list)
        for segment, there in zip(found, present, strict=True):
            usual[segment.phase].append(there)
        if any(present) and not all(present):
            by_weight[tool] = auc([segment.units[tool] for segment in found], present)
            by_phase[tool] = auc([fmean(usual[segment.phase]) for segment in found], present)
    return {
        "strongestIsPredicted": fmean(each.strongest == each.phase for each in found),
        "meanAuc": fmean(by_weight.values()),
        "meanAucByPhase": fmean(by_phase.values()),
        "auc": by_weight,
    }


def run(data: Path, project: Path, name: str) -> dict[str, object]:
    flags = RUNS.get(name) or [f"--set={each}" for each in [*ABLATIONS[name], "online=false"]]
    cases = ["--features=tools", "--train=video01..video40"]
    preceptor("train", "phases", project, "--name", name, "--resume", *cases, THREADS, *flags)
    result: dict[str, object] = {"run": name, **score(data, project, name)}
    if name == "seed-1":
        result |= trust([each for case in TEST_CASES for each in segments(data, project, case)])
        result["online"] = score(data, project, name, "--online")
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--only", action="append", choices=[*RUNS, *ABLATIONS])
    arguments = parser.parse_args()
    data, project = arguments.data, arguments.project
    if not project.exists():
        preceptor("init", project)
        preceptor("import", "phases", project, data / "phases", "--rater=Cholec80", "--fps=25")
        preceptor("import", "features", project, data / "tools", "--name=tools", "--fps=25")
    for name in arguments.only or [*RUNS, *ABLATIONS]:
        print(json.dumps(run(data, project, name)), flush=True)


if __name__ == "__main__":
    main()
