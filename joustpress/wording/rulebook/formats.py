"""The rules of leagues, knock-outs and team events, whatever the game."""

from collections.abc import Iterator

from joustpress.english import counted
from joustpress.formats.bouts import MOST_DRAWS
from joustpress.formats.knockout import places_in_cut
from joustpress.protocol.rulebook import Rule, Section
from joustpress.protocol.terms import Terms
from joustpress.record.rules import FormatRules

_MEASURES = {"points": "most points", "wins": "most wins", "losses": "fewest losses"}


def course(rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Section:
    """How the event runs, from its first round to its champion."""
    if rules.kind == "league":
        found = list(_league(rules, terms, stand_in))
    elif rules.kind == "teams":
        found = [*_teams(rules, terms), *stand_in]
    else:
        found = [
            Rule("Knock-out", "Each round is drawn at random. Lose, and you are out.", "reported"),
            Rule("Byes", "Lots give first-round byes until the field is a power of two.", "house"),
            *_knockout(rules, terms, places=4),
        ]
    return Section("The tourney", tuple(found))


def _has_cut(rules: FormatRules) -> bool:
    return rules.kind == "league" and rules.cut >= 2


def _league(rules: FormatRules, terms: Terms, stand_in: list[Rule]) -> Iterator[Rule]:
    rounds = counted(rules.league_rounds, "round")
    yield Rule("League", f"{rounds}, with one {terms.bout} a round for everyone.", "published")
    measures = [*(_measure(name, terms) for name in rules.tie_breaks), "a die"]
    yield Rule("Leaderboard", f"Places go by {', then '.join(measures)}.", "published")
    if _has_cut(rules):
        places = places_in_cut(rules.cut, rules.cut)
        text = f"The top {places} go on to a knock-out, and its winner is champion."
        yield Rule("The cut", text, "published")
        text = "The highest placed meets the lowest, and so on. Too small a field halves the cut."
        yield Rule("Bracket", text, "house")
        yield from _knockout(rules, terms, places)
    else:
        yield Rule("The cut", "There is no knock-out: the league's leader is champion.", "own")
    yield Rule("Odd field", f"One {terms.entrant} a round meets the stand-in.", "published")
    yield from stand_in
    text = "Points won from the stand-in count, but the stand-in has no place on the leaderboard."
    yield Rule("Against the stand-in", text, "house")


def _measure(name: str, terms: Terms) -> str:
    return _MEASURES.get(name) or (
        f"{'fewest' if name == terms.hurt else 'most'} {terms.tallies.get(name, name)}"
    )


def _knockout(rules: FormatRules, terms: Terms, places: int) -> Iterator[Rule]:
    text = f"A drawn knock-out {terms.bout} is held again. After {MOST_DRAWS} draws, lots decide."
    yield Rule("No draws", text, "house")
    if rules.third_place and places >= 4:
        yield Rule("Third place", "The beaten semi-finalists meet before the final.", "own")


def _teams(rules: FormatRules, terms: Terms) -> Iterator[Rule]:
    first, second = rules.team_names
    yield Rule("Teams", f"{first} against {second}.", "published")
    yield Rule("No team", "If you name none, you join the smaller.", "house")
    text = f"Pairs are drawn at random, one {terms.entrant} from each team. Most wins take the day."
    yield Rule("The day", text, "published")
    text = f"Most {terms.tallies[terms.score]} decide; failing that, the teams share the day."
    yield Rule("Level on wins", text, "house")
    text = "Anyone without a foe meets the stand-in. That result is not counted for the team."
    yield Rule("Left over", text, "house")


def small_print(rules: FormatRules, terms: Terms) -> Section:
    found = [*_draw(rules), *_coming_and_going(rules, terms)]
    return Section("The draw, and coming and going", tuple(found))


def _draw(rules: FormatRules) -> Iterator[Rule]:
    if rules.kind == "league":
        order = "by points and then by lot" if rules.pairing == "swiss" else "by lot"
        text = f"The field lines up {order}. Neighbours meet, with as few rematches as can be."
        yield Rule("League draw", text, "house")
        text = "The tie-break die is rolled only when the league ends. Until then ranks are shared."
        yield Rule("Ties", text, "house")
    text = "Any pairing that the organiser sets stands. A draw that is public is never made again."
    yield Rule("Pairings", text, "house")


def _coming_and_going(rules: FormatRules, terms: Terms) -> Iterator[Rule]:
    if rules.kind == "league":
        yield Rule("Late entry", "You may join in any league round, on 0 points.", "house")
    yield Rule("Withdrawing", "Your results stand, but you go no further.", "house")
    if rules.kind != "knockout":
        other = "of the other team " if rules.kind == "teams" else ""
        text = f"If your foe leaves, you meet a spare {terms.entrant} {other}or else the stand-in."
        yield Rule("No foe", text, "house")
    if rules.kind == "knockout" or _has_cut(rules):
        yield Rule("Walkover", "If your foe leaves a knock-out, you go through.", "house")
