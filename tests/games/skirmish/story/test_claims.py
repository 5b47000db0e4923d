"""Each count and claim that phrases are offered is checked against the record's own facts."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from joustpress.english import ordinal
from joustpress.games.skirmish.recorded import skirmish_rules
from joustpress.games.skirmish.warbands import members_of
from joustpress.output.story.prose import plain
from joustpress.output.story.sentences import number
from joustpress.wording.notices import in_the_cut
from tests.support.sagas import accounts
from tests.support.warbands import facts

CLAIMS = Path(__file__).with_name("claims.yaml")
COUNTS = {number(n): n for n in range(60)} | {"twice": 2}


def count(words):
    return COUNTS[words.split()[0]]


def blows_in(*turns):
    return [fact for turn in turns for fact in facts(turn.events, "attack", "shot")]


def falls_in(*turns):
    return [blow for blow in blows_in(*turns) if blow.detail.get("now") == "fallen"]


class Judge:
    """Has a method for each kind of claim, made in one turn of a fight or before or after it."""

    def __init__(self, record, played, bout, at):
        self.record, self.played, self.bout, self.at = record, played, bout, at
        self.turn = bout.passes[at] if bout.passes else None
        earlier = [b for r in record.rounds[: played.number] for b in r.bouts]
        self.earlier = [
            b for b in earlier + list(played.bouts[: played.bouts.index(bout)]) if b.passes
        ]

    def band(self, name):
        names = {one.name.lower(): one.id for one in self.record.entrants}
        return names.get(name.lower()) or names.get(f"the {name.lower()}", 0)

    def side(self, name):
        return self.bout.sides.index(self.band(name))

    def members(self, band):
        return members_of(skirmish_rules(self.record.rules), self.record.by_id[band])

    def model(self, band, label):
        labels = [one.label for one in self.members(band)]
        return labels.index(label.split(" of ")[0]) + 1 if len(labels) > 1 else 1

    def by(self, blows, name, label):
        band = self.band(name)
        return [b for b in blows if b.by == band and b.detail["model"] == self.model(band, label)]

    def on(self, blows, name, label):
        foe = self.model(self.bout.foe_of(self.band(name)), label)
        return [blow for blow in blows if blow.detail["foe"] == foe and blow.detail.get("now")]

    def standing(self, side):
        models = self.turn.detail["models"][side]
        return [n for n, (_, _, state) in enumerate(models, 1) if state != "fallen"]

    def past(self, name):
        """Its fights so far, but for drawn ones that were fought again."""
        own = (bout for bout in self.earlier if self.band(name) in bout.sides)
        return [bout for bout in own if bout.points or bout.winner is not None]

    def left(self, name, ours, theirs):
        side = self.side(name)
        return (count(ours), count(theirs)) == tuple(
            len(self.standing(s)) for s in (side, 1 - side)
        )

    def survivor(self, name, label):
        return self.standing(self.side(name)) == [self.model(self.band(name), label)]

    def nerve(self, name, result):
        tests = facts(self.turn.events, "morale")
        return [test.detail["result"] for test in tests if test.by == self.band(name)] == [result]

    def avenged(self, name, foe, friend):
        enemy = self.record.by_id[self.bout.foe_of(self.band(name))].name
        return self.on(
            self.by(falls_in(*self.bout.passes[: self.at + 1]), enemy, foe), enemy, friend
        )

    def wounded(self, name, striker, victim):
        return self.on(self.by(blows_in(self.turn), name, striker), name, victim)

    def wounds(self, name, striker, victim, wounds):
        return len(self.wounded(name, striker, victim)) == count(wounds)

    def nth(self, name, label, nth):
        before = len(self.by(falls_in(*self.bout.passes[: self.at]), name, label))
        now = len(self.by(falls_in(self.turn), name, label))
        return nth in [ordinal(before + n + 1) for n in range(now)]

    def alone(self, name, label):
        return set(self.standing(self.side(name))) <= {self.model(self.band(name), label)}

    def quiet(self, turns):
        stretch = self.bout.passes[self.at : self.at + count(turns)]
        return len(stretch) == count(turns) and not any(
            b.detail.get("now") for b in blows_in(*stretch)
        )

    def ran(self, name, most):
        moves = [one for one in facts(self.turn.events, "move") if one.by == self.band(name)]
        return (2 * sum("run" in one.causes for one in moves) > len(moves)) == (most == "yes")

    def fighting(self, models):
        combats = facts(self.turn.events, "combat")
        return sum(len(side) for one in combats for side in one.detail["models"]) == count(models)

    def melees(self, melees):
        return len(facts(self.turn.events, "combat")) == count(melees)

    def wounds_on(self, name, victim, *turns):
        own = [blow for blow in blows_in(*turns) if blow.by == self.band(name)]
        return len(self.on(own, name, victim))

    def old(self, name, victim):
        before = self.wounds_on(name, victim, *self.bout.passes[: self.at])
        return before and self.wounds_on(name, victim, self.turn) == 1

    def fresh(self, name, victim):
        return self.wounds_on(name, victim, self.turn) > 1

    def engaged(self, name, label, foe):
        moves = self.by(facts(self.turn.events, "move"), name, label)
        enemy = self.bout.foe_of(self.band(name))
        return self.model(enemy, foe) in [move.detail.get("foe") for move in moves]

    def crowned(self, name):
        return self.played.champion == self.bout.winner == self.band(name)

    def pressed(self, name):
        own = [blow.by == self.band(name) for blow in facts(self.turn.events, "attack")]
        return own.count(True) > own.count(False)

    def began(self, name):
        return facts(self.turn.events, "attack", "feint")[0].by == self.band(name)

    def near(self, name, striker, victim, result):
        foe = self.model(self.bout.foe_of(self.band(name)), victim)
        blows = self.by(blows_in(*self.bout.passes[self.at :]), name, striker)
        return (foe, result) in [(blow.detail["foe"], blow.detail["result"]) for blow in blows]

    def felled(self, name, label, felled):
        return len(self.by(falls_in(*self.bout.passes), name, label)) == count(felled)

    def most(self, name, label):
        tallies = Counter((b.by, b.detail["model"]) for b in falls_in(*self.bout.passes))
        own = tallies.pop((self.band(name), self.model(self.band(name), label)))
        return own > max(tallies.values(), default=1)

    def slew(self, name, label, victim):
        foe = self.bout.foe_of(self.band(name))
        leads = self.members(foe)[self.model(foe, victim) - 1].leads
        return leads and self.on(self.by(falls_in(*self.bout.passes), name, label), name, victim)

    def feared(self, name, label, total):
        turns = [turn for bout in self.earlier for turn in bout.passes]
        return len(self.by(falls_in(*turns), name, label)) == count(total)

    def previous(self, name, foe, how):
        last = self.past(name)[-1]
        winner = self.band(name if how == "won" else foe)
        met = last.foe_of(self.band(name)) == self.band(foe)
        return met and last.winner == winner and (how != "routed" or last.outcome == how)

    def record_(self, name, wins, losses):
        results = [
            bout.winner == self.band(name) for bout in self.past(name) if bout.winner is not None
        ]
        return (results.count(True), results.count(False)) == (count(wins), count(losses))

    def winless(self, name, fights):
        past = self.past(name)
        return len(past) == count(fights) and all(b.winner != self.band(name) for b in past)

    def unmarked(self, name):
        own = (bout for bout in self.earlier if self.band(name) in bout.sides)
        return not any(b.tallies["wounds"][b.sides.index(self.band(name))] for b in own)

    def beat(self, name, foe):
        return [b for b in self.past(name) if self.band(foe) in b.sides][-1].winner == self.band(
            name
        )

    def wins(self, name):
        return self.bout.winner == self.band(name)

    def running(self, name, running):
        won = "".join(
            "w" if b.winner == self.band(name) else " " for b in [*self.past(name), self.bout]
        )
        return won.split(" ")[-1] == "w" * count(running)

    def through(self, names):
        cut = in_the_cut(self.record, self.played)
        return all(self.band(name) in cut for name in re.split(", | and ", names))

    def out(self, names):
        return not any(self.through(name) for name in re.split(", | and ", names))

    def dead(self, name, dead):
        return sum(b.by != self.band(name) for b in falls_in(*self.bout.passes)) == count(dead)


@cache
def claims():
    made = {}
    for record, played, bout, account in accounts(CLAIMS):
        places = [(0, account.opening), *enumerate(turn.told for turn in account.passes)]
        for at, passage in [*places, (len(bout.passes) - 1, account.closing)]:
            for claim in re.findall("«(.*?)»", " ".join(map(plain, passage))):
                kind, *words = claim.split(";")
                made.setdefault(kind, []).append((Judge(record, played, bout, at), words))
    return made


@pytest.mark.parametrize("kind", sorted(set(re.findall(r"«([a-z]+);", CLAIMS.read_text("utf-8")))))
def test_every_claim_is_true(kind):
    for judge, words in claims()[kind]:
        holds = getattr(judge, "record_" if kind == "record" else kind)
        assert holds(*words), (judge.record.seed, judge.played.number, judge.at, words)


def test_no_wound_is_told_twice():
    told = Counter()
    for judge, words in claims()["wounded"]:
        told[id(judge.turn), *words] += 1
        assert told[id(judge.turn), *words] <= len(judge.wounded(*words))
