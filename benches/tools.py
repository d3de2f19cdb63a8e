"""Where LLVM is, and building with Cargo, for the scripts beside this."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LLVM = Path(subprocess.check_output(["llvm-config-22", "--prefix"], text=True).strip())


def scratch() -> Path:
    folder = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "peers"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def executable(*arguments: str, name: str) -> Path:
    """Runs Cargo, and gives the program that it built for the target `name`."""
    output = subprocess.check_output(["cargo", *arguments, "--quiet", "--message-format=json-render-diagnostics"], cwd=ROOT)
    messages = map(json.loads, output.splitlines())
    return next(Path(it["executable"]) for it in messages if it.get("executable") and it["target"]["name"] == name)
