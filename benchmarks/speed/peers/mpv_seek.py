"""Exact seeks in a paused mpv, which draws nothing: THREADS VIDEO SECONDS..."""

import json
import socket
import subprocess
import sys
import time
from statistics import median, quantiles

OPTIONS = "--no-config --really-quiet --pause --hr-seek=yes --vo=null --no-audio --idle --keep-open"


def main(threads: str, file: str, *times: str) -> None:
    ours, theirs = socket.socketpair()
    given = [f"--vd-lavc-threads={threads}", f"--input-ipc-client=fd://{theirs.fileno()}"]
    command = ["mpv", *OPTIONS.split(), *given]
    with subprocess.Popen(command, pass_fds=[theirs.fileno()]), ours, ours.makefile() as events:
        theirs.close()

        def milliseconds(*words: str) -> float:
            start = time.perf_counter()
            ours.sendall(json.dumps({"command": words}).encode() + b"\n")
            next(line for line in events if json.loads(line).get("event") == "playback-restart")
            return 1e3 * (time.perf_counter() - start)

        milliseconds("loadfile", file)
        taken = [milliseconds("seek", seconds, "absolute") for seconds in times][1:]
        ours.sendall(b"quit\n")
    print(json.dumps({"median": median(taken), "p95": quantiles(taken, n=20)[-1]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
