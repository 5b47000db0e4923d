"""Standard output and error that may be closed or full, without cutting a command short."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO


class GuardedStream(io.TextIOBase):
    """It passes text on until a write fails, and then keeps the reason in `failure`."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self.failure = ""
        # Windows would write a redirected stream as cp1252, which has no Ł.
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    def write(self, text: str) -> int:
        # Click tells a binary stream by whether it takes bytes.
        if not isinstance(text, str):
            raise TypeError("only text can be written")
        if text and not self.failure:
            try:
                if self._stream is None or self._stream.closed:
                    raise OSError(errno.EBADF, "It is closed")
                self._stream.write(text)
                self._stream.flush()
            except OSError as error:
                self.failure = error.strerror or os.strerror(errno.EIO)
        return len(text)

    def isatty(self) -> bool:
        return self._stream is not None and not self._stream.closed and self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno() if self._stream else super().fileno()


@contextmanager
def guarded_streams() -> Iterator[GuardedStream]:
    """Both streams are guarded inside the block, which is given standard output."""
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = out, err = tuple(map(GuardedStream, before))
    try:
        yield out
    finally:
        # One that has failed stays guarded, or Python would try it again on leaving.
        sys.stdout = out if out.failure else before[0]
        sys.stderr = err if err.failure else before[1]
