"""Putting the desk's static files together."""

import base64
import gzip
import hashlib
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from browser_desk import fetching
from joustpress.desk.in_browser.host import PARTS

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
MOST_BYTES = 15_000_000

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_AT_THE_TOP = ("index.html", "service-worker.js")


def build(out: Path) -> int:
    """Returns the size of all the files, compressed."""
    if out.exists() and any(out.iterdir()) and not (out / "service-worker.js").exists():
        raise SystemExit(f"{out} holds something other than a desk. Choose another folder.")
    cache = ROOT / "build" / "desk"
    runtime, wheels = fetching.runtime(cache), fetching.wheels(cache, ROOT / "pyproject.toml")
    with tempfile.TemporaryDirectory() as scratch:
        source, made = Path(scratch, "source"), Path(scratch, "made")
        _gather(wheels, source)
        made.mkdir()
        fetching.run("node", HERE / "compile.mjs", runtime, source, made, *PARTS)
        files = {path.name: path.read_bytes() for path in sorted(made.iterdir())}
    # Some hosts do not know that .mjs is a script.
    files |= {name.replace(".mjs", ".js"): (runtime / name).read_bytes() for name in _RUNTIME}
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    files |= {path.name: path.read_bytes() for path in sorted((HERE / "static").iterdir())}
    files["icon.png"] = (ROOT / "templates/site/symbols/victor.png").read_bytes()
    return write(files, out)


def _gather(wheels: list[Path], source: Path) -> None:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [
                n for n in archive.namelist() if not n.endswith(("linux-gnu.so", ".c", ".pyi"))
            ]
            archive.extractall(source, names)
    unwanted = shutil.ignore_patterns("__pycache__", "cli", "__main__.py")
    shutil.copytree(ROOT / "joustpress", source / "joustpress", ignore=unwanted)
    for folder in ("templates", "tourneys"):
        shutil.copytree(ROOT / folder, source / "joustpress" / folder)


def write(files: dict[str, bytes], out: Path) -> int:
    """All but two files go in a folder named after their content, so two versions never mix."""
    styles = (ROOT / "templates/site/styles/base.css").read_bytes()
    files = files | {"index.html": files["index.html"].replace(b"/* SITE_STYLES */", styles)}
    digests = {name: hashlib.sha256(content).digest() for name, content in files.items()}
    version = "v-" + hashlib.sha256(b"".join(digests.values())).hexdigest()[:12]
    listing = [
        {
            "address": f"{version}/{name}",
            "bytes": len(content),
            "integrity": "sha256-" + base64.b64encode(digests[name]).decode(),
            "later": name.removesuffix(".pack") in PARTS,
        }
        for name, content in files.items()
        if name not in _AT_THE_TOP
    ]
    placed = {f"{version}/{name}": one for name, one in files.items() if name not in _AT_THE_TOP}
    for name in _AT_THE_TOP:
        filled = files[name].replace(b"THIS_VERSION", version.encode())
        placed[name] = filled.replace(b"[/* FILES */]", json.dumps(listing, indent=1).encode())
    size = sum(len(gzip.compress(content, 6)) for content in placed.values())
    if size > MOST_BYTES:
        raise SystemExit(f"The desk is {size:,} bytes compressed. The limit is {MOST_BYTES:,}.")
    for old in out.glob("v-*"):
        shutil.rmtree(old)
    (out / version).mkdir(parents=True)
    for name, content in placed.items():
        (out / name).write_bytes(content)
    return size
