"""The real window on an X display, and what the player holds on to. These run on Linux."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from speed.bench import Bench, Figures, Limit, figures, prepare
from speed.footage import small_video, video
from speed.screen import Screen

OPTIONS = Path(__file__).parents[2] / "installers" / "launchers" / "window.options"
PLAYED = "one-minute"
STARTS = 3
PATIENCE_SECONDS = 300


def window(bench: Bench) -> list[Limit]:
    with copy_of_project(bench) as project:
        shutil.rmtree(project / "cache" / "video-index")
        found = in_the_window(bench, "InTheWindow", project)
    return [
        Limit("frames dropped at 1080p, overlays on", "%", found["dropped"], 1),
        Limit("the slowest step on", "ms", found["stepOn"], 50),
        Limit("the slowest step back", "ms", found["stepBack"], 50),
        Limit("a two-hour video's first frame", "s", found["firstFrame"], 1),
        Limit("JavaFX's longest wait, reviewing", "ms", found["reviewing"], 50),
        Limit("JavaFX's longest wait, training", "ms", found["training"], 50),
        Limit("JavaFX's longest wait, saving", "ms", found["saving"], 50),
        Limit("JavaFX's longest wait, changing case", "ms", found["changingCase"], 50),
        Limit("JavaFX's longest wait, changing screen", "ms", found["changingScreen"], 50),
        Limit("JavaFX's longest wait, opening two hours", "ms", found["indexing"], 50),
        Limit("JavaFX's longest wait, a screen's first showing", "ms", found["newScreen"], 50),
    ]


def start(bench: Bench) -> list[Limit]:
    # Xvfb starts afresh whenever its last client leaves, and refuses new ones meanwhile.
    with copy_of_project(bench) as project, Screen():
        home = project.parent / "home"
        # This leaves the case open, and lets the launcher keep its archive of classes.
        seconds_to_frame(home, bench.launcher, "open", project, "--case", PLAYED)
        taken = median(seconds_to_frame(home, bench.launcher) for _ in range(STARTS))
    return [Limit("from the launcher to the last case's frame", "s", taken, 3)]


def soak(bench: Bench) -> list[Limit]:
    return leaks(bench.java("Soak", small_video(bench.folder)))


def window_soak(bench: Bench) -> list[Limit]:
    with copy_of_project(bench) as project:
        return leaks(in_the_window(bench, "WindowSoak", project))


def leaks(grown: Figures) -> list[Limit]:
    return [
        Limit("the heap's growth", "MB", grown["heap"], 1),
        Limit("resident memory's growth", "MB", grown["resident"], 20),
        Limit("more threads", "", grown["threads"], 0),
        Limit("more open files", "", grown["files"], 0),
    ]


def in_the_window(bench: Bench, program: str, project: Path) -> Figures:
    java = ["java", f"@{OPTIONS}", f"org.preceptor.benchmarks.{program}"]
    return figures([*java, bench.threads, project, PLAYED, project.parent / "home"])


def seconds_to_frame(home: Path, *command: object) -> float:
    """Until the test pattern is on the display. Nothing else in the window is as vivid."""
    with Screen() as screen:
        if screen.shows_vivid_band():
            raise SystemExit("The display must be empty: run this under xvfb-run.")
        began = time.perf_counter()
        environment = os.environ | {"PRECEPTOR_HOME": str(home)}
        with subprocess.Popen(list(map(str, command)), env=environment) as program:
            try:
                while not screen.shows_vivid_band():
                    if program.poll() is not None or time.perf_counter() > began + PATIENCE_SECONDS:
                        raise SystemExit("The window showed no frame.")
                    time.sleep(0.02)
                taken = time.perf_counter() - began
            finally:
                program.terminate()
        time.sleep(0.5)
        return taken


@contextmanager
def copy_of_project(bench: Bench) -> Iterator[Path]:
    if "DISPLAY" not in os.environ:
        raise SystemExit("This check needs an X display: run it under xvfb-run.")
    with TemporaryDirectory() as folder:
        (Path(folder) / "home").mkdir()
        (Path(folder) / "home" / "settings.properties").write_text("rater=Rater A\n")
        yield Path(shutil.copytree(original_project(bench), Path(folder) / "project"))


def original_project(bench: Bench) -> Path:
    """Drills to train on, an analysed minute with synthetic heat maps, and then two hours."""
    inputs = bench.folder
    project, finished = inputs / "project", inputs / "project.finished"
    if not finished.exists():
        shutil.rmtree(project, ignore_errors=True)
        bench.preceptor(inputs / "home", "drills", project, "--count=3")
        prepare("AddPattern", project, video(inputs, 1), PLAYED)
        prepare("AddPattern", project, video(inputs, 120), "two-hours")
        bench.preceptor(inputs / "home", "analyze", project, PLAYED)
        prepare("SyntheticSight", project, PLAYED)
        finished.touch()
    return project
