"""Times whole processes side by side, and prints each ratio against its target."""
import collections
import functools
import json
import os
import shlex
import statistics
import subprocess
import time
from pathlib import Path

MS_PER_TURN = 400
missed = []
written = collections.defaultdict(set)


@functools.cache
def outputs_of(command):
    """One set for all the commands that write the same first file."""
    files = [file for sheet in json.loads(output(f"{command} --json --force")) for file in sheet["files"]]
    written[files[0]].update(files)
    return written[files[0]]


def run_once(command):
    if command.startswith("pixloom render "):  # which would skip writing what is already there
        for file in outputs_of(command):
            Path(file).unlink(missing_ok=True)
    start = time.perf_counter()
    silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    words = shlex.split(command)
    _, status = os.waitpid(os.posix_spawnp(words[0], words, os.environ, file_actions=silence), 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return (time.perf_counter() - start) * 1000


def medians(*commands):
    """Median wall milliseconds of each. They take three turns, each of a run of repeats."""
    repeats = [max(1, min(40, int(MS_PER_TURN / run_once(command)))) for command in commands]
    times = [[] for _ in commands]
    for _ in range(3):
        for command, count, own in zip(commands, repeats, times):
            own.extend(run_once(command) for _ in range(count))
    return [statistics.median(own) for own in times]


def output(command):
    return subprocess.run(shlex.split(command), check=True, capture_output=True, text=True).stdout


def peak_mb(command):
    """Through GNU time, since a child of this process would inherit its peak."""
    result = subprocess.run(["time", "-f", "%M", *shlex.split(command)], check=True, capture_output=True, text=True)
    return int(result.stderr.split()[-1]) / 1024


def report(case, facts, value=None, least=None, most=None, unit="x"):
    verdict = ""
    if value is not None:
        verdict = f"{value:.2f}{unit}"
    if least is not None or most is not None:
        met = value >= least if most is None else value <= most
        verdict += f" (target {'at least' if most is None else 'at most'} {least or most:g}{unit}){'' if met else ' MISSED'}"
        missed.extend([] if met else [case])
    print(f"  {case:<30} {facts:<58} {verdict}", flush=True)
