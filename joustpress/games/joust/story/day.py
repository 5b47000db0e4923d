"""One round as all its parts see it: the weather, the mood, the stage, the table."""

import re
from collections import defaultdict
from collections.abc import Sequence

from joustpress.formats.catalog import format_of, stage_of
from joustpress.games.joust.recorded import joust_rules
from joustpress.games.joust.story.knights import Knights
from joustpress.output.story.cast import named, quoted
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.form import TableSoFar
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import amount, listing, number
from joustpress.record.bouts import Roll
from joustpress.record.rules import SINGLE_BOUTS
from joustpress.record.whole import Record
from joustpress.wording.titles import draw_title, in_sentence, round_title

# Each follows from the one before. None belongs to a season, since the title may name any.
_WEATHERS = ("sun", "thunder", "rain", "mud", "mist", "cloud", "wind")
_MOODS = ("merry", "rowdy", "drowsy", "knowing", "partisan")
_OWN_WEATHER = re.compile(
    r"\b(weather|sky|skies|sun(ny|shine|lit|light)?|(rain|wind|mist|cloud|storm|snow|frost|thunder"
    r"|shower|gale|breeze|fog|mud|sleet|drizzle)(s|y|gy|dy|ed|ing)?|downpour|overcast|heat|hot)\b",
    re.IGNORECASE,
)
# An organiser may have made the Black Knight green.
_HUE = re.compile(r"\b(white|red|green|blue|gr[ae]y|golden|silver|scarlet|crimson)\b", re.I)
# More knights than this are counted, and not named.
_MOST_NAMED = 4
_KNOCKOUT = {2: "final-day", 4: "semi-finals", 8: "quarter-finals"}


def _in_turn(dealer: Dealer, choices: tuple[str, ...], count: int) -> str:
    return sorted(choices, key=lambda name: dealer.pick(name, 1 << 30))[count % len(choices)]


class Day:
    def __init__(self, then: Record, dealer: Dealer, knights: Knights, setting: Scene) -> None:
        self.then = then
        self.rules = joust_rules(then.rules)
        self.played = played = then.rounds[-1]
        self.yesterday = then.rounds[-2] if played.number else None
        self.name = in_sentence(round_title(played, then.game))
        self.before, self.after = TableSoFar(then, self.yesterday), TableSoFar(then, played)
        self.scene = self._scene(dealer, setting)
        # Where one defeat ends a knight's tourney, it is no news that he has had none.
        self.all_unbeaten = self.scene.facts.isdisjoint({"league-event", "with-series"})
        self._knights = knights
        self._rolls: defaultdict[str, list[Roll]] = defaultdict(list)
        for roll in played.rolls:
            self._rolls[roll.label.rpartition("/")[0]].append(roll)

    def knight(self, entrant: int) -> Scene:
        return self._knights[entrant].within(self.scene)

    def name_of(self, entrant: int) -> str | Paragraph:
        return self._knights[entrant].words["name"]

    def pair(self, entrant: int, foe: int) -> Scene:
        return self.knight(entrant).against(self.knight(foe))

    def several(self, entrants: Sequence[int]) -> Scene:
        """One knight's own scene, or one for a group."""
        if len(entrants) == 1:
            return self.knight(entrants[0]).plus("alone")
        if len(entrants) > _MOST_NAMED:
            return self.scene.plus(group=amount(len(entrants), "knight"))
        names = map(self.name_of, entrants)
        return self.scene.plus(group=listing([name for name in names if not isinstance(name, str)]))

    def league_rank(self, entrant: int) -> int:
        """His place in the last table that there was; 0 if he had none."""
        rows = next((past.standings for past in self.then.rounds[::-1] if past.standings), ())
        return next((row.rank for row in rows if row.id == entrant), 0)

    def rolls_at(self, place: str) -> tuple[Roll, ...]:
        """The dice outside bouts whose labels start so, as in `welcome/entrant-3`."""
        return tuple(self._rolls.get(place, ()))

    def _scene(self, dealer: Dealer, setting: Scene) -> Scene:
        then, played, rules = self.then, self.played, self.then.rules
        league = stage_of(played).scores
        left = format_of(rules.format).table_rounds(then.format_rules) - played.number
        # The organiser's own word on the weather is not to be contradicted.
        silent = _OWN_WEATHER.search(played.words.intro)
        weather = dealer.pick("weather", len(_WEATHERS)) + played.number
        carried = self.yesterday and not _OWN_WEATHER.search(self.yesterday.words.intro)
        race, hue = self.rules.first_to, _HUE.search(self.rules.black_knight.name)
        return setting.plus(
            stage_of(played).told_as,
            f"{rules.format.kind}-event",
            "" if silent else _WEATHERS[weather % len(_WEATHERS)],
            "carried" if carried else "",
            "for-title" if league and not self.after.places else "",
            "" if played.has_final else _in_turn(dealer, _MOODS, played.number),
            "sharp" if self.rules.outrance else "blunt",
            "wounds-carry" if self.rules.wounds_carry else "",
            "with-series" if rules.format.best_of != SINGLE_BOUTS else "",
            "first-round" if played.number == 1 else "",
            "last-league-round" if league and not left else "",
            _KNOCKOUT.get(played.size, ""),
            round=self.name,
            next=in_sentence(draw_title(played.next_draw, then.game)) if played.next_draw else None,
            left=amount(left, "round") if league and left else None,
            cut=number(self.after.places) if self.after.first_out else None,
            race=amount(race, "lance") if race else None,
            hue=hue[0].lower() if hue else "black",
            title=named(then.billing.title),
            prize=quoted(then.billing.prize),
        )
