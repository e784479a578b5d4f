#!/usr/bin/env python3
"""Scores the cholecystectomy starter's recipe on real operations, each by a model that never saw it.

Everything goes through the command line. PROJECT is the one that resources/train-cholecystectomy
made. Each part prints lines of JSON, and a model that is already there is not trained again.
"""

import argparse
import csv
import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Any

PRECEPTOR = Path(__file__).resolve().parent.parent / "preceptor"
WHOLE = [f"video0{number}" for number in range(1, 5)]
TIME_LAPSE = "VID74"
SCATTERED = [[67, 68, 70, 74], [69, 71, 72, 75]]
SECONDS_A_FRAME = 4
CORRECTIONS = 5

Result = Iterator[dict[str, object]]


def preceptor(*arguments: object) -> Any:  # noqa: ANN401 - any JSON document
    command = [str(PRECEPTOR), *map(str, arguments), "--json", "--yes"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def train(project: Path, name: str, cases: list[str], *options: str) -> None:
    if not (project / "models" / name).exists():
        settings = ["--from=none", "--folds=0", "--set=online=false", "--threads=1", *options]
        preceptor("train", "phases", project, "--name", name, "--train", ",".join(cases), *settings)


def all_cases_but(project: Path, numbers: list[int]) -> list[str]:
    """A number is an operation, whether it is called video68 or VID68."""
    return [case["id"] for case in preceptor("cases", project)["cases"] if int(case["id"][-2:]) not in numbers]


def truth(data: Path, case: str) -> list[str]:
    rows = (data / "cholec80-video" / f"{case}-phase.txt").read_text().splitlines()[1:]
    return [row.split()[1] for row in rows for _ in range(SECONDS_A_FRAME)]


def timeline(project: Path, case: str, model: str, *options: str) -> list[str]:
    """The phase of each second."""
    preceptor("analyze", project, case, "--phase-model", model, "--threads=1", *options)
    track = next(each for each in preceptor("show", project, case)["tracks"] if each["author"] == model)
    return [each["phase"] for each in track["segments"] for _ in range(round(each["start"]), round(each["end"]))]


def accuracy(right: list[str], found: list[str]) -> float:
    return round(100 * sum(a == b for a, b in zip(right, found, strict=False)) / len(right), 1)


def score(data: Path, timelines: dict[str, list[str]]) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        for case, phases in timelines.items():
            for side, seconds in {"truth": truth(data, case), "found": phases}.items():
                file = Path(folder, side, f"{case}-phase.txt")
                file.parent.mkdir(exist_ok=True)
                file.write_text("Frame\tPhase\n" + "".join(f"{n}\t{phase}\n" for n, phase in enumerate(seconds)))
        figures = preceptor("evaluate", "phases", f"--truth={folder}/truth", f"--predicted={folder}/found", "--fps=1")
    each = {case["id"]: case["accuracy"] for case in figures["cases"]}
    return {name: figures[name] for name in ("accuracy", "jaccard", "clock")} | {"each": each}


def corrections(data: Path, project: Path) -> Result:
    """Marks one second in the middle of the longest wrong stretch, five times over."""
    for case in WHOLE:
        model, right = f"without-{case}", truth(data, case)
        train(project, model, all_cases_but(project, [int(case[-2:])]))
        found = timeline(project, case, model)
        steps, rows = [accuracy(right, found)], ["case,phase,start,end"]
        while len(steps) <= CORRECTIONS and found != right:
            runs = groupby(range(len(right)), key=lambda second: right[second] != found[second])  # noqa: B023
            longest = max((list(seconds) for wrong, seconds in runs if wrong), key=len)
            middle = longest[len(longest) // 2]
            rows.append(f"{case},{right[middle]},{middle},{middle + 1}")
            rater = f"corrections {time.time_ns()}"
            with tempfile.TemporaryDirectory() as folder:
                sheet = Path(folder, "corrections.csv")
                sheet.write_text("\n".join(rows))
                preceptor("import", "phases", project, sheet, "--rater", rater)
            found = timeline(project, case, model, "--guided-by", rater)
            steps.append(accuracy(right, found))
        yield {"case": case, "accuracyAfterEachCorrection": steps}


def places(data: Path, project: Path) -> Result:
    """How often an instrument's place lies in one of its boxes, beside the middle of the frame."""
    for half, numbers in enumerate(SCATTERED, 1):
        model, cases = f"without-half-{half}", [f"video{number}" for number in numbers]
        train(project, model, all_cases_but(project, numbers), "--set=network.steps=50")
        preceptor("analyze", project, ",".join(cases), "--phase-model", model, "--threads=1")
        hits: list[tuple[bool, bool]] = []
        with tempfile.TemporaryDirectory() as folder:
            preceptor("export", "marks", project, "--author", model, "--format=sightings", "--out", folder)
            for case in cases:
                boxes = read_boxes(data / "m2cai-tools" / f"{case}.json")
                for row in csv.DictReader(Path(folder, f"{case}-sightings.csv").read_text().splitlines()):
                    if drawn := boxes.get((round(float(row["time"])), row["label"].replace(" ", "").lower())):
                        hits.append((inside(drawn, float(row["x"]), float(row["y"])), inside(drawn, 0.5, 0.5)))
        found, middle = (round(100 * fmean(column), 1) for column in zip(*hits, strict=True))
        yield {"leftOut": numbers, "instruments": len(hits), "inside": found, "theMiddleIsInside": middle}


def read_boxes(file: Path) -> dict[tuple[int, str], list[list[float]]]:
    coco = json.loads(file.read_text())
    images = {image["id"]: image for image in coco["images"]}
    names = {category["id"]: category["name"].lower() for category in coco["categories"]}
    boxes: dict[tuple[int, str], list[list[float]]] = {}
    for each in coco["annotations"]:
        image = images[each["image_id"]]
        frame = int(Path(image["file_name"]).stem.removeprefix("frame_"))
        sides = [image["width"], image["height"]] * 2
        box = [value / side for value, side in zip(each["bbox"], sides, strict=True)]
        boxes.setdefault((frame, names[each["category_id"]]), []).append(box)
    return boxes


def inside(boxes: list[list[float]], across: float, down: float) -> bool:
    return any(x <= across <= x + width and y <= down <= y + height for x, y, width, height in boxes)


def few(data: Path, project: Path) -> Result:
    """Learns from the phases alone of the operations after each, in a ring. A fourth has to be a time-lapse."""
    own = project.with_name(project.name + "-phases")
    if not own.exists():
        stems = [*(data / "cholec80-video" / case for case in WHOLE), data / "cholect50-timelapse" / TIME_LAPSE]
        preceptor("init", own)
        preceptor("add", own, *(f"{stem}.mp4" for stem in stems))
        preceptor("import", "phases", own, *(f"{stem}-phase.txt" for stem in stems), "--rater=CAMMA")
        shutil.copytree(project / "cache/features", own / "cache/features", dirs_exist_ok=True)
    for count in range(1, 5):
        timelines = {}
        for index, case in enumerate(WHOLE):
            model = f"{count}-for-{case}"
            train(own, model, [*WHOLE[index + 1 :], *WHOLE[:index], TIME_LAPSE][:count])
            timelines[case] = timeline(own, case, model)
        yield {"operations": count} | score(data, timelines)


PARTS: dict[str, Callable[[Path, Path], Result]] = {"corrections": corrections, "places": places, "few": few}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--only", action="append", choices=PARTS)
    arguments = parser.parse_args()
    for name in arguments.only or PARTS:
        for result in PARTS[name](arguments.data, arguments.project):
            print(json.dumps({"part": name} | result), flush=True)


if __name__ == "__main__":
    main()
