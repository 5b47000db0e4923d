"""Compiles the modules and templates, and packs them. compile.mjs runs this inside Pyodide."""

import gzip
import importlib.util
import io
import json
import marshal
import sys
import sysconfig
import zipfile
from pathlib import Path

SOURCE, MADE = Path("/source"), Path("/made")
_UNUSED = (
    *("_pyrepl/", "doctest", "pdb", "pydoc", "sqlite3/", "unittest/", "xmlrpc/"),
    *("pydantic/v1/", "pydantic/mypy"),
)


def main(parts: list[str]) -> None:
    sys.dont_write_bytecode = True
    _standard_library()
    packages = Path(sysconfig.get_path("purelib"))
    files = {}
    for path in sorted(SOURCE.rglob("*")):
        name = path.relative_to(SOURCE).as_posix()
        if path.is_file() and not name.startswith(_UNUSED):
            name, content = _compiled(name, path.read_bytes())
            files[packages / name] = content
    for part in parts:
        own = [path for path in files if path.is_relative_to(packages / part)]
        _pack(part, {path: files.pop(path) for path in own})
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    importlib.invalidate_caches()
    _pack("desk", files | _templates())


def _compiled(name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    # Other packages lose their docstrings, which are a tenth of the download.
    optimize = 0 if name.startswith(("joustpress/", "pyodide/", "_pyodide/")) else 2
    code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
    # The header's flag says that there is no source to compare with.
    return name + "c", importlib.util.MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)


def _standard_library() -> None:
    """It is compressed whole, which is smaller than module by module, and quicker to import."""
    library, whole = next(Path("/lib").glob("python*.zip")), io.BytesIO()
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(whole, "w") as new:
        for member in old.namelist():
            if not member.startswith(_UNUSED):
                name, content = _compiled(member, old.read(member))
                new.writestr(zipfile.ZipInfo(name), content)
    (MADE / "library.pack").write_bytes(gzip.compress(whole.getvalue(), 6, mtime=0))


def _templates() -> dict[Path, bytes]:
    """The files that joustpress keeps its compiled templates in, once it has met them all."""
    from joustpress.bundled import TEMPLATES
    from joustpress.cache import program_folder
    from joustpress.desk.app import create_app
    from joustpress.output.posts.layout import stock_environment
    from joustpress.output.site.theme import Theme

    for folder, environment in (
        ("desk", create_app(Path()).jinja_env),
        ("site", Theme(None).environment),
        ("posts", stock_environment()),
    ):
        for path in (TEMPLATES / folder).rglob("*.j2" if folder == "posts" else "*.html"):
            environment.get_template(path.relative_to(TEMPLATES / folder).as_posix())
    kept = sorted(cache.glob("*.cache")) if (cache := program_folder()) else []
    if not kept:
        raise RuntimeError("No compiled template was found.")
    return {path: path.read_bytes() for path in kept}


def _pack(name: str, files: dict[Path, bytes]) -> None:
    """A line of JSON gives each file's path and size, and their contents follow. See python.js."""
    index = json.dumps([[str(path), len(content)] for path, content in files.items()])
    whole = b"".join([index.encode(), b"\n", *files.values()])
    (MADE / f"{name}.pack").write_bytes(gzip.compress(whole, 6, mtime=0))
