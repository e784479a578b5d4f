#!/usr/bin/env python3
"""Tests whether Hi-GaTA's drafts come from the pixels, on real operations that no model has seen.

Everything goes through the command line, and FFmpeg's. PROJECT is the one that
resources/train-cholecystectomy made; the projects of this script are made beside it. Each part prints
lines of JSON, and a model that is already there is not trained again.

The descriptions are model-written: this script fills them in from Cholec80's public labels. They
say nothing of skill.
"""

import argparse
import csv
import json
import random
import resource
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from operations import SECONDS_A_FRAME, WHOLE, Result, all_cases_but, preceptor, train

FOLDS = {"without-1-2": WHOLE[:2], "without-3-4": WHOLE[2:]}
FRAMES_A_PIECE = 20
TRAINING_PIECES = 150
VALIDATION_PIECES = 20
SHUFFLES = 200
WRITER = [
    "--set=language.model=HuggingFaceTB/SmolLM2-135M-Instruct",
    "--set=prompt=Describe this video.",
    "--set=maxTokens=40",
    "--set=adapter.steps=5",
    "--set=scores.steps=1800",
    "--set=lora.steps=225",
]

# In the order of the tool files' columns.
INSTRUMENTS = ["grasper", "bipolar", "hook", "scissors", "clipper", "irrigator", "specimen bag"]
PHASES = {
    "Preparation": "preparation",
    "CalotTriangleDissection": "triangle dissection",
    "ClippingCutting": "clipping and cutting",
    "GallbladderDissection": "gallbladder dissection",
    "GallbladderPackaging": "packaging",
    "CleaningCoagulation": "cleaning",
    "GallbladderRetraction": "retraction",
}

ORDER_CASES = {"train": 600, "check": 40, "test": 400}
ORDER_SEEDS = range(1, 6)
FRAMES_A_STRETCH = 3
ABLATIONS = {
    "full": [],
    "without Hi-GaTA": ["--set=adapter.pyramid=false"],
    "only depth-increasing": ["--set=adapter.gate=false"],
    "only gated fusion": ["--set=adapter.deepening=false"],
    "without positions": ["--set=adapter.positions=false"],
}


@dataclass(frozen=True)
class Piece:
    operation: str
    number: int
    phase: str
    instruments: list[str]

    @property
    def name(self) -> str:
        return f"{self.operation}-{self.number:03}"

    @property
    def description(self) -> str:
        if not self.instruments:
            return f"During {self.phase}, nothing is used."
        *others, last = self.instruments
        return f"During {self.phase}, the surgeon uses the {', '.join(others)}{' and ' if others else ''}{last}."


def column_rows(video: Path, kind: str) -> list[list[str]]:
    return [row.split()[1:] for row in video.with_name(f"{video.stem}-{kind}.txt").read_text().splitlines()[1:]]


def in_view(video: Path) -> list[set[str]]:
    """For each frame."""
    rows = column_rows(video, "tool")
    return [{name for name, flag in zip(INSTRUMENTS, row, strict=True) if flag == "1"} for row in rows]


def pieces_of(video: Path) -> list[Piece]:
    """Each has its commonest phase, and every instrument that any of its frames shows."""
    phases, seen = column_rows(video, "phase"), in_view(video)
    pieces = []
    for number in range(len(seen) // FRAMES_A_PIECE):
        frames = slice(number * FRAMES_A_PIECE, (number + 1) * FRAMES_A_PIECE)
        phase = Counter(row[0] for row in phases[frames]).most_common(1)[0][0]
        shown = [name for name in INSTRUMENTS if any(name in frame for frame in seen[frames])]
        pieces.append(Piece(video.stem, number, PHASES[phase], shown))
    return pieces


def cut(video: Path, folder: Path) -> None:
    """Without loss. Scattered frames are slowed to the pace of the whole operations."""
    pace = ["-vf", f"setpts=N*{SECONDS_A_FRAME}/TB", "-r", f"1/{SECONDS_A_FRAME}"]
    codec = ["-c:v", "libx264", "-preset", "ultrafast", "-qp", "0", "-bf", "0", "-sc_threshold", "0"]
    split = ["-g", str(FRAMES_A_PIECE), "-f", "segment", "-segment_time", str(FRAMES_A_PIECE * SECONDS_A_FRAME)]
    target = ["-reset_timestamps", "1", str(folder / f"{video.stem}-%03d.mp4")]
    subprocess.run(["ffmpeg", "-v", "error", "-i", str(video), *pace, *codec, *split, *target], check=True)


def import_sheet(project: Path, kind: str, heading: list[str], rows: Sequence[Sequence[object]]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.csv")
        with sheet.open("w", newline="") as file:
            csv.writer(file).writerows([heading, *rows])
        preceptor("import", kind, project, sheet, "--rater=model-written")


def refit(project: Path, fold: str) -> None:
    """The starter's patch head. Its temporal network gives no frame evidence, so it hardly trains."""
    train(project, fold, all_cases_but(project, [int(case[-2:]) for case in FOLDS[fold]]), "--set=network.steps=50")


def make_pieces(own: Path, videos: list[Path], pieces: list[Piece]) -> None:
    preceptor("init", own)
    folder = own / "pieces"
    folder.mkdir()
    for video in videos:
        cut(video, folder)
    preceptor("add", own, *(folder / f"{piece.name}.mp4" for piece in pieces))
    import_sheet(own, "scores", ["case", "narrative"], [[piece.name, piece.description] for piece in pieces])


def split(pieces: list[Piece], fold: str) -> tuple[list[Piece], list[Piece]]:
    """The other whole operations' pieces, made up to the number with those of scattered frames."""
    chance = random.Random(1)
    whole = [piece for piece in pieces if piece.operation in WHOLE and piece.operation not in FOLDS[fold]]
    scattered = [piece for piece in pieces if piece.operation not in WHOLE]
    chosen = whole + chance.sample(scattered, min(len(scattered), TRAINING_PIECES + VALIDATION_PIECES - len(whole)))
    chance.shuffle(chosen)
    return chosen[-TRAINING_PIECES:], chosen[:-TRAINING_PIECES]


def train_reports(project: Path, name: str, training: list[str], validation: list[str], *options: str) -> Result:
    if not (project / "models" / name).exists():
        cases = ["--train", ",".join(training), "--validate", ",".join(validation)]
        before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
        settings = ["--set=decoder.scoreTokens=false", "--threads=1", *options]
        preceptor("train", "reports", project, "--name", name, *cases, *settings)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        yield {
            "trained": name,
            "seconds": round(time.monotonic() - began),
            "processorSeconds": round(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime),
            "peakMemory": json.loads((project / "models" / name / "run.json").read_text())["peakMemory"],
        }


def written(project: Path, model: str, cases: list[str]) -> dict[str, Any]:
    """The cases' drafts, in order, and the texts of the controls."""
    found = preceptor("evaluate", "reports", project, ",".join(cases), "--model", model, "--threads=1")
    drafts = dict(zip((case["id"] for case in found["cases"]), found["texts"]["drafts"], strict=True))
    return {**found["texts"], "drafts": [drafts[case] for case in cases]}


def f1_by_instrument(pairs: list[tuple[Piece, str]]) -> dict[str, float]:
    scores = {}
    for name in INSTRUMENTS:
        outcomes = Counter((name in piece.instruments, name in text.lower()) for piece, text in pairs)
        hits = 2 * outcomes[True, True]
        scores[name] = hits / max(1, hits + outcomes[True, False] + outcomes[False, True])
    return scores


def facts(rounds: list[list[tuple[Piece, str]]]) -> dict[str, object]:
    """The mean over some ways of giving each piece a text."""
    scores = [f1_by_instrument(pairs) for pairs in rounds]
    each = {name: fmean(score[name] for score in scores) for name in INSTRUMENTS}
    phase = fmean(piece.phase in text.lower() for pairs in rounds for piece, text in pairs)
    rounded = {name: round(score, 3) for name, score in each.items()}
    return {"meanF1": round(fmean(each.values()), 3), "f1": rounded, "phaseAccuracy": round(phase, 3)}


def against_controls(folds: list[tuple[list[Piece], Any]]) -> dict[str, object]:
    """Of each fold's left-out pieces, with the texts that were written for them. Videos are shuffled within a fold."""
    chance = random.Random(1)

    def paired(choose: Callable[[Any, int], list[str]]) -> list[tuple[Piece, str]]:
        return [pair for test, texts in folds for pair in zip(test, choose(texts, len(test)), strict=True)]

    return {
        "piecesWith": Counter(name for test, _ in folds for piece in test for name in piece.instruments),
        "drafts": facts([paired(lambda texts, _: texts["drafts"])]),
        "shuffled": facts([paired(lambda texts, n: chance.sample(texts["drafts"], n)) for _ in range(SHUFFLES)]),
        "typical": facts([paired(lambda texts, n: [texts["typical"]] * n)]),
        "zeroed": facts([paired(lambda texts, n: [texts["zeroed"]] * n)]),
    }


def instruments(data: Path, project: Path) -> Result:
    """The facts that drafts name, in each fold's left-out pieces and then in all of them."""
    own = project.with_name(project.name + "-pieces")
    videos = [video for folder in ("cholec80-video", "m2cai-tools") for video in sorted((data / folder).glob("*.mp4"))]
    pieces = [piece for video in videos for piece in pieces_of(video)]
    if not own.exists():
        make_pieces(own, videos, pieces)
    folds = []
    for fold, left_out in FOLDS.items():
        refit(project, fold)
        training, validation = ([piece.name for piece in side] for side in split(pieces, fold))
        options = [f"--set=clips.model={project / 'models' / fold}", *WRITER]
        yield from train_reports(own, f"reports-{fold}", training, validation, *options)
        test = [piece for piece in pieces if piece.operation in left_out]
        folds.append((test, written(own, f"reports-{fold}", [piece.name for piece in test])))
        yield {"leftOut": left_out} | against_controls(folds[-1:])
    yield {"leftOut": WHOLE} | against_controls(folds)


def sightings(project: Path, model: str) -> dict[str, list[list[float]]]:
    """For each whole operation and frame, the model's probability of each unit."""
    preceptor("analyze", project, ",".join(WHOLE), "--phase-model", model, "--threads=1")
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        options = ["--author", model, "--format=sightings", "--cases", ",".join(WHOLE), "--out", folder]
        preceptor("export", "marks", project, *options)
        for case in WHOLE:
            frames: dict[str, list[float]] = defaultdict(list)
            for row in csv.DictReader(Path(folder, f"{case}-sightings.csv").read_text().splitlines()):
                frames[row["time"]].append(float(row["probability"]))
            found[case] = list(frames.values())
    return found


def spliced(seen: list[set[str]], chance: random.Random) -> list[tuple[str, list[int]]]:
    """Two instruments' stretches among frames that show no more than a grasper, in both orders."""
    alone = [frame - {"grasper"} for frame in seen]
    starts: dict[str, list[int]] = defaultdict(list)
    for start, frame in enumerate(alone):
        if len(frame) == 1 and alone[start : start + FRAMES_A_STRETCH] == [frame] * FRAMES_A_STRETCH:
            starts[min(frame)].append(start)
    pair = [(name, chance.choice(starts[name])) for name in chance.sample(sorted(starts), 2)]
    rest = chance.choices([n for n, frame in enumerate(alone) if not frame], k=FRAMES_A_PIECE - 2 * FRAMES_A_STRETCH)
    early, late = sorted(chance.choices(range(len(rest) + 1), k=2))
    cases = []
    for (first, one), (second, other) in (pair, pair[::-1]):
        frames = [*rest[:early], *range(one, one + FRAMES_A_STRETCH), *rest[early:late]]
        frames += [*range(other, other + FRAMES_A_STRETCH), *rest[late:]]
        cases.append((f"The {first} came before the {second}.", frames))
    return cases


def order(data: Path, project: Path) -> Result:
    """Table 2's ablations, with the tiny decoder. Every case has its mirror, so habit tells nothing."""
    own = project.with_name(project.name + "-order")
    fold, left_out = next(iter(FOLDS.items()))
    seen = {case: in_view(data / "cholec80-video" / f"{case}.mp4") for case in WHOLE}
    chance = random.Random(1)
    cases: dict[str, tuple[str, str, list[int]]] = {}
    for side, count in ORDER_CASES.items():
        operations = [case for case in WHOLE if (case in left_out) == (side == "test")]
        for number in range(0, count, 2):
            operation = chance.choice(operations)
            for mirror, (text, frames) in enumerate(spliced(seen[operation], chance)):
                cases[f"{side}-{number + mirror:03}"] = (operation, text, frames)
    if not own.exists():
        refit(project, fold)
        evidence = sightings(project, fold)
        preceptor("init", own)
        with tempfile.TemporaryDirectory() as folder:
            for name, (operation, _, frames) in cases.items():
                rows = (",".join(map(str, [n, *evidence[operation][frame]])) for n, frame in enumerate(frames))
                Path(folder, f"{name}.csv").write_text("\n".join(rows))
            preceptor("import", "features", own, folder, "--name=evidence", f"--fps={1 / SECONDS_A_FRAME}")
        import_sheet(own, "scores", ["case", "narrative"], [[name, text] for name, (_, text, _) in cases.items()])
    training, validation, test = ([name for name in cases if name.startswith(side)] for side in ORDER_CASES)
    settings = ["--preset=tiny", "--features=evidence", "--set=text.steps=100", "--set=lora.steps=50"]
    right: dict[str, list[float]] = defaultdict(list)
    for seed in ORDER_SEEDS:
        for variant, options in ABLATIONS.items():
            model = f"{variant.replace(' ', '-')}-{seed}"
            yield from train_reports(own, model, training, validation, *settings, f"--seed={seed}", *options)
            drafts = zip(test, written(own, model, test)["drafts"], strict=True)
            right[variant].append(100 * fmean(draft == cases[name][1] for name, draft in drafts))
            yield {"variant": variant, "seed": seed, "right": round(right[variant][-1], 1)}
    guess = 100 * max(Counter(cases[name][1] for name in test).values()) / len(test)
    yield {"bestGuess": round(guess, 1)}
    for variant, marks in right.items():
        yield {"variant": variant, "right": round(fmean(marks), 1), "deviation": round(stdev(marks), 1)}


PARTS: dict[str, Callable[[Path, Path], Result]] = {"instruments": instruments, "order": order}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--only", action="append", choices=PARTS)
    arguments = parser.parse_args()
    for name in arguments.only or PARTS:
        for result in PARTS[name](arguments.data, arguments.project.resolve()):
            print(json.dumps({"part": name} | result), flush=True)


if __name__ == "__main__":
    main()
