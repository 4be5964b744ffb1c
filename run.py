"""Sets everything up with uv, then plays or tests. It needs only Python.

python run.py [COMMAND ...]   runs `pandemic` with these arguments
python run.py test [...]      runs the tests, with any arguments for pytest
python run.py check           runs the linters and the type checkers
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["python", "client/check.py"],
]


def find_uv() -> str:
    """The uv on PATH, or else one installed in this folder."""
    home = ROOT / ".uv"
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    if found := shutil.which("uv") or shutil.which("uv", path=programs):
        return found
    print("Getting uv, which installs the rest...", file=sys.stderr)
    venv.create(home, with_pip=True)
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", "uv"], check=True)
    return str(programs / "uv")


def run(command: list[str], folder: Path) -> int:
    process = subprocess.Popen(command, cwd=folder)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # The command gets Ctrl-C too, and decides what it means.


def main(arguments: list[str]) -> int:
    if not (ROOT / ".venv").exists():
        print("The first run compiles the engine, which takes a few minutes.", file=sys.stderr)
    uv_run = [find_uv(), "run", "--project", str(ROOT), "--frozen"]
    if arguments[:1] == ["test"]:
        return run([*uv_run, "--all-extras", "pytest", "-n", "auto", *arguments[1:]], ROOT)
    if arguments == ["check"]:
        return int(any([run([*uv_run, "--all-extras", *check], ROOT) for check in CHECKS]))  # noqa: C419 (run them all)
    return run([*uv_run, "--no-dev", "pandemic", *arguments], Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
