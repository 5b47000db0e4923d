"""Keeps our own templates compiled between runs, which saves a sixth of a small tourney's time."""

from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from joustpress.cache import program_folder, store, stored


class _CompiledTemplates(jinja2.BytecodeCache):
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, bucket: Bucket) -> Path:
        return self._folder / f"{bucket.key}.cache"

    def load_bytecode(self, bucket: Bucket) -> None:
        if code := stored(self._path(bucket)):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        store(self._path(bucket), bucket.bytecode_to_string())


def compiled_templates() -> jinja2.BytecodeCache | None:
    # Jinja notices a changed template, but not a change to quick_templates.py.
    folder = program_folder()
    return _CompiledTemplates(folder) if folder else None
