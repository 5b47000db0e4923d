"""A program on the API of b38df02. Give it a tourney file and an empty folder."""

import json
import sys
from pathlib import Path

import joustpress
from joustpress import Audit, BadInput, Problem, Record, Tourney, load, play, render, verify


def same_fields(thing, written):
    """The record's attributes are the fields of record.json, all the way down."""
    if isinstance(written, dict):
        for key, value in written.items():
            same_fields(thing[key] if isinstance(thing, dict) else getattr(thing, key), value)
    elif isinstance(written, list):
        for one, value in zip(thing, written, strict=True):
            same_fields(one, value)
    else:
        assert thing == written, (thing, written)


def only_problem(call, *args):
    try:
        call(*args)
    except BadInput as bad:
        (problem,) = bad.problems
        assert isinstance(problem, Problem) and problem.cause in str(bad)
        return problem
    raise AssertionError(f"{call.__name__} took bad input")


def publish(file, folder):
    tourney = load(str(file))
    assert isinstance(tourney, Tourney)
    for warning in tourney.warnings:
        assert isinstance(warning, Problem)
        print("warning:", warning.place.line, warning.cause)
    record = play(tourney)
    assert isinstance(record, Record)
    render(record, str(folder / "site"), tourney=tourney)
    render(record, folder / "plain")
    same_fields(record, json.loads((folder / "site/record.json").read_bytes()))
    audit = verify(str(folder / "site"), seed=record.seed, commitment=record.commitment)
    assert isinstance(audit, Audit)
    assert (audit.ok, audit.mismatch, audit.record) == (True, None, record)
    assert audit.pages > len(record.entrants)
    print("champion:", next(one.name for one in record.entrants if one.id == record.champion))
    return record


def doubt(folder):
    alone = verify(folder / "plain/record.json")
    assert (alone.ok, alone.pages) == (True, 0)
    wrong = verify(folder / "site", commitment="0" * 64)
    assert not wrong.ok and "commitment" in wrong.mismatch


def blunder(record, folder):
    bad = folder / "bad.yaml"
    bad.write_text("title: Cup\nseed: s\nknights:\n- Kay\n- {name: Odo, virtue: purty}\n", "utf-8")
    problem = only_problem(load, bad)
    assert (Path(problem.place.file), problem.place.line) == (bad, 5)
    assert "purty" in problem.cause and "purity" in problem.remedy.lower()
    assert "nowhere" in only_problem(verify, folder / "nowhere").place.file
    assert "bad.yaml" in only_problem(render, record, bad).place.file


if __name__ == "__main__":
    file, folder = map(Path, sys.argv[1:])
    print("version:", joustpress.__version__)
    record = publish(file, folder)
    doubt(folder)
    blunder(record, folder)
