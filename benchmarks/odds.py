"""Exact odds against icepool, and the time that `odds --best` and `forecast` take."""

import importlib.util
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.fields import write_field
from benchmarks.timing import JOUSTPRESS, Line, timed
from joustpress.games.joust.odds import position
from joustpress.games.joust.odds.courses import StrikeCache
from joustpress.games.joust.odds.matchup import Matchup, matchup
from joustpress.games.joust.odds.tilt import Tilt
from joustpress.reading.tourney_file import read_tourney

_JOUSTS = """\
title: Odds
seed: 6f1d0c8e52a94b7fb3e0a1c4d9f27e65
knights:
  - {name: Shield, ploys: [shield]}
  - {name: Helm, ploys: [helm]}
  - {name: Wary, virtue: discipline, ploys: [crest, helm, {ahead: dodge, else: helm}]}
  - {name: Empire, origin: empire, ploys: [swipe]}
  - {name: Elf, origin: wood elf, ploys: [helm]}
  - {name: Hasty, virtue: impetuous, ploys: [helm]}
  - {name: Lucky, virtue: empathy, ploys: [swipe, helm]}
"""
_PAIRS = (("Shield", "Shield"), ("Helm", "Shield"), ("Wary", "Empire"), ("Elf", "Hasty"))


def _file(folder: Path) -> Path:
    (folder / "odds.yaml").write_text(_JOUSTS, encoding="utf-8")
    return folder / "odds.yaml"


def against_icepool(folder: Path, repeats: int) -> Iterator[Line]:
    work, target = "Exact odds of a joust", "5 times as fast as icepool"
    if importlib.util.find_spec("icepool") is None:
        yield Line(work, "icepool is not installed: pip install -e .[bench]", target, False)
        return
    from benchmarks.icepool_joust import Knight, scores

    theirs = {
        "Shield": Knight(("shield",)),
        "Helm": Knight(("helm",)),
        "Wary": Knight(("crest", "helm", ("dodge", "helm", "helm")), virtue="discipline"),
        "Empire": Knight(("swipe",), save=3),
        "Elf": Knight(("helm",), ws=6, toughness=3, save=5, wood_elf=True),
        "Hasty": Knight(("helm",), virtue="impetuous"),
    }
    tourney = read_tourney(_file(folder))
    entries = {entry.name: entry for entry in tourney.entries}

    medians = []
    for a, b in _PAIRS:
        ours = matchup(tourney, entries[a], entries[b])
        solvers = partial(_afresh, ours), partial(scores, theirs[a], theirs[b])
        if solvers[0]() != solvers[1]():
            raise SystemExit(f"icepool disagrees on {a} against {b}.")
        # Turn about, so that both meet the same load.
        turns = [[_cpu_time(solve) for solve in solvers] for _ in range(10 * repeats)]
        medians.append([statistics.median(times) for times in zip(*turns, strict=True)])
    mine, icepools = (1000 * statistics.mean(times) for times in zip(*medians, strict=True))
    least = min(peer / own for own, peer in medians)
    measured = (
        f"{mine:.1f} ms against icepool's {icepools:.1f} ms, {icepools / mine:.1f} times as fast;"
        f" {least:.1f} on the closest of {len(_PAIRS)} jousts"
    )
    yield Line(work, measured, target, least >= 5)


def _afresh(joust: Matchup) -> dict:
    """From two knights in memory, as icepool starts, with nothing remembered."""
    position.pack_side.cache_clear()
    position.unpack_side.cache_clear()
    return (
        replace(joust, tilt=Tilt(StrikeCache(joust.tilt.strike_cache.rules), joust.tilt.knights))
        .odds()
        .points
    )


def _cpu_time(solve: partial) -> float:
    began = time.process_time()
    solve()
    return time.process_time() - began


def best(folder: Path, repeats: int) -> Iterator[Line]:
    took = timed([*JOUSTPRESS, "odds", _file(folder), "Lucky", "Wary", "--best"], repeats)
    yield Line("`odds --best`, no favours", str(took), "under 5 s", took.seconds < 5)


def forecast(folder: Path, repeats: int) -> Iterator[Line]:
    took = timed([*JOUSTPRESS, "forecast", write_field(folder, 20), "--runs", 10_000], repeats)
    work = "`forecast`, 10,000 tourneys of 20 knights"
    yield Line(work, str(took), "under 15 s", took.seconds < 15)
