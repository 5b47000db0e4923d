"""The desk's screens and its press to play, for a league of 20, without a browser."""

import re
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.fields import write_field
from benchmarks.timing import Line
from joustpress.desk.app import create_app
from joustpress.operations.editing import renew_seed

_SCREENS = ("", "event", "rules", "field", "field/new", "inbox", "round", "publish", "keep")


def screens(folder: Path, repeats: int) -> Iterator[Line]:
    """Each figure is the worst of the event's rounds. A first event, not counted, warms it up."""
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    for run in range(repeats + 1):
        (home := folder / str(run)).mkdir()
        for work, number, seconds in _event(home):
            times[work, number] += [seconds] if run else []
    medians = {key: statistics.median(taken) for key, taken in times.items() if taken}
    play = max(seconds for (work, _), seconds in medians.items() if work == "play")
    afresh = max(seconds for (work, _), seconds in medians.items() if work == "afresh")
    others = {key: one for key, one in medians.items() if key[0] not in ("play", "afresh")}
    (work, _), slowest = max(others.items(), key=lambda item: item[1])
    middling = statistics.median(others.values())
    measured = f"{middling:.2f} s; the slowest, `/{work}`, {slowest:.2f} s"
    yield Line("A screen of the desk, 20 knights", measured, "under 0.3 s", slowest < 0.3)
    work = "A played round's screen, when its post must be written again"
    yield Line(work, f"{afresh:.2f} s", "under 0.3 s", afresh < 0.3)
    yield Line("Playing a round at the desk", f"{play:.2f} s", "under 1.5 s", play < 1.5)


def _event(home: Path) -> Iterator[tuple[str, int, float]]:
    renew_seed(file := write_field(home, 20))
    client, root = create_app(home).test_client(), f"/events/{file.stem}/"

    def timed(address: str, **sent: str) -> tuple[str, float]:
        began = time.perf_counter()
        answer = client.post(root + address, data=sent) if sent else client.get(root + address)
        if answer.status_code >= 400:
            raise SystemExit(f"The desk refused /{address}:\n{answer.text}")
        return answer.text, time.perf_counter() - began

    number = 0
    while token := re.search(r'name="token" value="(.*?)"', timed("round")[0]):
        for address in _SCREENS:
            yield address, number, timed(address)[1]
        yield "play", number, timed("round", token=token[1])[1]
        yield "round/N", number, timed(f"round/{number}")[1]
        number += 1
    yield "afresh", number, timed(f"round/{number - 2}")[1]
