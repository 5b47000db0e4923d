"""Fetching the runtime and the wheels, from wherever npm and pip are set to look."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

# The wheels must be built for this very runtime, so these three change together.
PYODIDE = "314.0.8"
_PYTHON = "3.14"
_PLATFORM = "pyemscripten_2026_0_wasm32"

_NOT_NEEDED = ("filelock", "waitress", "wcwidth")
# These have no wheel for the browser, but run without their compiled parts.
_WITHOUT_C = ("markupsafe", "pyyaml")


def run(*command: str | Path) -> None:
    program = shutil.which(command[0])
    if not program:
        raise SystemExit(f"Building the desk needs {command[0]}. Install Node.js, which has npm.")
    done = subprocess.run([program, *command[1:]], capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{Path(program).name} failed:\n{done.stdout}{done.stderr[-4000:]}")


def runtime(cache: Path) -> Path:
    folder = cache / f"pyodide-{PYODIDE}"
    if not (folder / "fetched").exists():
        folder.mkdir(parents=True, exist_ok=True)
        quietly = ("--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts")
        run("npm", "install", "--prefix", folder, *quietly, f"pyodide@{PYODIDE}")
        (folder / "fetched").touch()
    return folder / "node_modules" / "pyodide"


def wheels(cache: Path, project: Path) -> list[Path]:
    """Those of the project's dependencies that the desk uses, within the project's bounds."""
    listed = tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"]
    wanted = {re.split("[^a-z-]", one)[0]: one for one in listed}
    needed = [one for name, one in wanted.items() if name not in _NOT_NEEDED]
    folder, note = cache / "wheels", "\n".join([_PLATFORM, *needed])
    fetched = folder / "fetched"
    if not (fetched.exists() and fetched.read_text("utf-8") == note):
        shutil.rmtree(folder, ignore_errors=True)
        native = folder / "native"
        _download(native, "manylinux2014_x86_64", *(wanted.get(n, n) for n in _WITHOUT_C))
        # Under these names pip takes them for the browser. Their compiled parts are never unpacked.
        for wheel in list(native.iterdir()):
            wheel.rename(native / "-".join([*wheel.name.split("-")[:2], "py3-none-any.whl"]))
        _download(folder, _PLATFORM, "--find-links", native, *needed)
        fetched.write_text(note, "utf-8")
    return sorted(folder.glob("*.whl"))


def _download(folder: Path, platform: str, *what: str | Path) -> None:
    target = ("--only-binary", ":all:", "--python-version", _PYTHON, "--platform", platform)
    run(sys.executable, "-m", "pip", "download", "--dest", folder, *target, *what)
