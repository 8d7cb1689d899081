"""Times whole processes side by side."""
import collections
import functools
import json
import os
import shlex
import statistics
import subprocess
import time
from pathlib import Path

MS_PER_TURN = 120
RUNS_PER_TURN_MAX = 30
# A peer that takes longer than this is run once. Its time varies far less than a target's margin.
SLOW_PEER_MS = 1500
written = collections.defaultdict(set)


def output(command):
    return subprocess.run(shlex.split(command), check=True, capture_output=True, text=True).stdout


@functools.cache
def outputs_of(command):
    """One set for all the commands that write the same first file."""
    files = [file for sheet in json.loads(output(f"{command} --json --force")) for file in sheet["files"]]
    written[files[0]].update(files)
    return written[files[0]]


def run_once(command):
    """Wall milliseconds."""
    if command.startswith("pixloom render "):  # which would skip writing what is already there
        for file in outputs_of(command):
            Path(file).unlink(missing_ok=True)
    silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    words = shlex.split(command)
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawnp(words[0], words, os.environ, file_actions=silence), 0)
    ms = (time.perf_counter() - start) * 1000
    compares = command.startswith(("pixloom diff", "pixloom check")) and (" -o " in command or " --report " in command)
    if os.waitstatus_to_exitcode(status) != (1 if compares else 0):  # those are given pictures that differ
        raise SystemExit(f"failed: {command}")
    return ms


def turn(command):
    """The times of a short run of repeats."""
    times = [run_once(command)]
    while sum(times) < MS_PER_TURN and len(times) < RUNS_PER_TURN_MAX:
        times.append(run_once(command))
    return times


def medians(*commands):
    """Median wall milliseconds of each. They take three turns each."""
    times = [[] for _ in commands]
    for _ in range(3):
        for command, own in zip(commands, times):
            if not own or command.startswith("pixloom ") or own[0] < SLOW_PEER_MS:
                own.extend(turn(command))
    return [statistics.median(own) for own in times]


def peak_mb(command):
    """Through GNU time, since a child of this process would inherit its peak."""
    result = subprocess.run(["time", "-f", "%M", *shlex.split(command)], capture_output=True, text=True)
    if result.returncode > 1:
        raise SystemExit(f"failed: {command}")
    return int(result.stderr.split()[-1]) / 1024
