"""Where LLVM is, building with Cargo, and measuring, for the scripts beside this."""

import json
import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LLVM = Path(subprocess.check_output(["llvm-config-22", "--prefix"], text=True).strip())
ONE_THREAD = "--mlir-disable-threading"


def scratch() -> Path:
    folder = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "peers"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def executable(*arguments: str, name: str) -> Path:
    """Runs Cargo, and gives the program that it built for the target `name`."""
    output = subprocess.check_output(["cargo", *arguments, "--quiet", "--message-format=json-render-diagnostics"], cwd=ROOT)
    messages = map(json.loads, output.splitlines())
    return next(Path(it["executable"]) for it in messages if it.get("executable") and it["target"]["name"] == name)


def milliseconds(commands: list[list], runs: int) -> list[float]:
    """The best time of each. They take turns, so that a slow spell of the machine falls on all."""

    def once(command: list) -> float:
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return (time.perf_counter() - start) * 1000

    return list(map(min, zip(*([once(command) for command in commands] for _ in range(runs)))))


def peak_megabytes(command: list, output: Path) -> float:
    """A child of this process would start with Python's own peak, so GNU time stands between them."""
    with output.open("wb") as file:
        done = subprocess.run(["time", "-f", "%M", *command], stdout=file, stderr=subprocess.PIPE, check=True)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def compare_runs(commands: dict[str, list], workload: str, runs: int, folder: Path) -> None:
    """Prints the time and the peak memory of each peer's command. Its output is left in `folder`, under the peer's name."""
    for (peer, command), best in zip(commands.items(), milliseconds(list(commands.values()), runs)):
        row(peer, f"{workload}.time", best, "ms")
        row(peer, f"{workload}.peak_memory", peak_megabytes(command, folder / peer), "MB")


def row(peer: str, workload: str, value: float, unit: str) -> None:
    print(f"{peer}\t{workload}\t{value:.2f}\t{unit}", flush=True)
