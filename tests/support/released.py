"""The events, theme and phrases that are frozen from b38df02, and what a build makes of them."""

import re
import shutil
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager
from unittest import mock

import yaml
from jinja2 import Environment
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing

from tests.support.commands import ROOT, succeeds

RELEASED = ROOT / "tests/frozen/b38df02"
EVENTS = sorted(folder.name for folder in (RELEASED / "events").iterdir())
SKIRMISHES = ("dark-ages", "duel")


def frozen(name):
    return yaml.load((RELEASED / name).read_bytes(), yaml.BaseLoader)


def phrases_for(event):
    return RELEASED / "phrases" / ("skirmish" if event in SKIRMISHES else "joust")


def copied(event, folder, **own):
    """Returns its tourney file, which names each of the organiser's `own` folders."""
    file = shutil.copytree(RELEASED / "events" / event, folder) / "cup.yaml"
    for key, source in own.items():
        shutil.copytree(source, folder / key)
    keys = "".join(f"{key}: {key}\n" for key in own)
    file.write_text(keys + file.read_text("utf-8"), "utf-8")
    return file


def built(file):
    succeeds("build", file, "--out", file.parent / "site")
    return file.parent / "site"


@contextmanager
def compiling_once():
    """Nearly all the time of a small build with a theme goes on compiling its templates."""
    compile_, known = Environment.compile, {}

    def compiled(self, source, name=None, *args, **kwargs):
        key = type(self), self.finalize is None, source, name
        if key not in known:
            known[key] = compile_(self, source, name, *args, **kwargs)
        return known[key]

    with mock.patch.object(Environment, "compile", compiled):
        yield


@contextmanager
def names_with_values():
    """Gathers (template, name) for each variable, attribute and call that is ever not empty.

    A name that is gone stops the build. One that has gone empty would only leave a gap.
    """
    found, calls, callables = set(), set(), {}

    def watched(owner, method, name_of):
        original = getattr(owner, method)

        def watching(*args, **kwargs):
            value = original(*args, **kwargs)
            template, name = sys._getframe(1).f_globals.get("name"), name_of(args)
            if callable(value) and not hasattr(value, "_undefined_name"):
                callables[id(value), f"{name}()"] = value
            elif template and _is_something(value):
                (calls if method == "call" else found).add((template, name))
            return value

        return mock.patch.object(owner, method, watching)

    with ExitStack() as stack:
        for patch in (
            watched(Context, "resolve_or_missing", lambda args: args[1]),
            watched(SandboxedEnvironment, "getattr", lambda args: f".{args[2]}"),
            watched(SandboxedEnvironment, "call", lambda args: id(args[2])),
        ):
            stack.enter_context(patch)
        yield found
    # A macro has a name in its own file and another outside, and pages come in no set order.
    templates = defaultdict(set)
    for template, called in calls:
        templates[called].add(template)
    found.update((template, name) for one, name in callables for template in templates[one])


def _is_something(value):
    return value is not missing and not hasattr(value, "_undefined_name") and bool(value)


def heard(text):
    """Counts each "file/topic" that the frozen phrases say, and each "file +fact" or word."""
    found, innermost = Counter(), re.compile(r"«(\w+)/([\w-]+)([^«»]*)»")

    def count(phrase):
        found[f"{phrase[1]}/{phrase[2]}"] += 1
        found.update(f"{phrase[1]} +{name}" for name in re.findall(r"\+([a-z][\w-]*)", phrase[3]))
        return "clause"

    while innermost.search(text):
        text = innermost.sub(count, text)
    return found


def told(site):
    pages = [*site.glob("rounds/*.html"), *site.glob("bouts/*.html")]
    return "\n".join(page.read_text("utf-8") for page in pages)


def replacing_every_topic(file):
    """Then each sentence of the story is a frozen phrase, and shows all that it was offered."""
    folder = file.parent / "phrases"
    text = "".join(path.read_text("utf-8") for path in folder.iterdir())
    topics = ", ".join(re.findall(r"«\w+/([\w-]+)", text))
    (folder / "replace.yaml").write_text(f"replace: [{topics}]\n", "utf-8")
    return file
