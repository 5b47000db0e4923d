"""Keeps our own templates compiled between runs, which saves a sixth of a small tourney's time."""

from contextlib import suppress

import jinja2
from jinja2.bccache import Bucket

from joustpress.version import __version__


class _Forgiving(jinja2.FileSystemBytecodeCache):
    """A cache that is spoilt or cannot be written only makes the run slower."""

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except Exception:
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def compiled_templates() -> jinja2.BytecodeCache | None:
    """In the user's own temporary folder. Jinja notices a changed template, but not new options."""
    try:
        return _Forgiving(pattern=f"joustpress-{__version__}-{jinja2.__version__}-%s.cache")
    except (OSError, RuntimeError):
        return None
