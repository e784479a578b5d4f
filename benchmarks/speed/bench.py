"""Runs contenders as processes of their own, and gathers their figures."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

Figures = dict[str, float]
Contender = Callable[[], Figures]

# Java as ChildCommand starts it for any job, and for one that drafts with a language model.
MALLOC = [f"MALLOC_MMAP_THRESHOLD_={32 << 20}", f"MALLOC_TRIM_THRESHOLD_={512 << 20}"]
JAVA = ["java", "-XX:+UseSerialGC", "-XX:MaxNewSize=128m"]
WORKER = ["env", *MALLOC, "GOMP_SPINCOUNT=2000", *JAVA]
DRAFTER = ["env", *MALLOC, "GOMP_SPINCOUNT=30000", "THP_MEM_ALLOC_ENABLE=1", *JAVA]


@dataclass(frozen=True)
class Part:
    """One figure of a comparison, where less is better. Memory does not count as speed."""

    what: str
    unit: str
    ours: float
    peer: float
    is_speed: bool = True

    @property
    def ratio(self) -> float:
        return self.peer / self.ours


@dataclass(frozen=True)
class Limit:
    """A figure that has no peer, and the most that it may be."""

    what: str
    unit: str
    value: float
    most: float

    @property
    def met(self) -> bool:
        return self.value <= self.most


@dataclass(frozen=True)
class Bench:
    """Where inputs are kept between runs, and how each contender is run."""

    folder: Path
    threads: int
    rounds: int
    minutes: float
    launcher: Path
    clips: tuple[Path, ...]

    def preceptor(self, home: Path, *arguments: object) -> Figures:
        subprocess.run(
            list(map(str, (self.launcher, *arguments))),
            env=os.environ | {"PRECEPTOR_HOME": str(home)},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return {}

    def java(self, program: str, *arguments: object) -> Figures:
        return figures(["java", f"org.preceptor.benchmarks.{program}", self.threads, *arguments])

    def worker(self, program: str, *arguments: object) -> Figures:
        return figures([*WORKER, f"org.preceptor.benchmarks.{program}", self.threads, *arguments])

    def drafter(self, program: str, *arguments: object) -> Figures:
        return figures([*DRAFTER, f"org.preceptor.benchmarks.{program}", self.threads, *arguments])

    def python(self, peer: str, *arguments: object) -> Figures:
        return figures([sys.executable, "-m", f"speed.peers.{peer}", self.threads, *arguments])

    def in_turn(self, *contenders: Contender) -> list[Figures]:
        """Each one's medians. Taking turns spreads a machine's slow spells over all of them."""
        rounds = [[contender() for contender in contenders] for _ in range(self.rounds)]
        return [
            {name: median(run[name] for run in runs) for name in runs[0]}
            for runs in zip(*rounds, strict=True)
        ]


def prepare(program: str, *arguments: object) -> None:
    """Runs one of the Java programs that make inputs."""
    subprocess.run(["java", f"org.preceptor.benchmarks.{program}", *map(str, arguments)], check=True)


def figures(command: list[object]) -> Figures:
    """The JSON object on a command's last line, and its peak memory as "megabytes"."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    found: Figures = json.loads(output.splitlines()[-1])
    return {"megabytes": usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6} | found
