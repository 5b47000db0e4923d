"""What an organiser, or his disk, does to an event's files by accident."""

import itertools
import os
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from joustpress.output.posts.compose import Post
from joustpress.output.publishing.files import Build
from joustpress.record.text import record_text


def record_alone(record, look, tick):
    """In place of the whole site, which takes most of a command's time."""
    post = Post(stem="post", title="", round=len(record.rounds) - 1, parts=("",))
    return Build(record, {"record.json": record_text(record).encode()}, [post])


@contextmanager
def failing_write(step):
    """The disk is full at that one step of writing. The list that is given tells if it came."""
    steps, failed = itertools.count(), []

    def fallible(function):
        def call(*args, **kwargs):
            if next(steps) == step:
                failed.append(args)
                raise OSError(28, "No space left on device")
            return function(*args, **kwargs)

        return call

    with (
        mock.patch.object(os, "replace", fallible(os.replace)),
        mock.patch.object(os, "fsync", fallible(os.fsync)),
        mock.patch.object(Path, "write_bytes", fallible(Path.write_bytes)),
        mock.patch.object(Path, "mkdir", fallible(Path.mkdir)),
    ):
        yield failed
