"""The keys of a tourney file, for one game."""

from joustpress import limits
from joustpress.english import either
from joustpress.formats.catalog import FORMATS
from joustpress.reading.best_of import BEST_OF
from joustpress.reading.by_hand import BY_HAND_KEYS
from joustpress.reading.edits import EDIT_KEYS
from joustpress.reading.forum import FORUM
from joustpress.reading.game_reader import reader_for
from joustpress.reading.keys import Key, KeySection, KeyTable, ListOf
from joustpress.reading.kinds import (
    FLAG,
    LINE,
    MARKDOWN,
    NAME,
    TEXT,
    Choice,
    Later,
    OrNone,
    Schema,
    Text,
    Whole,
)
from joustpress.reading.lines import LINE_KEYS, LINES
from joustpress.reading.spelling import in_code
from joustpress.record.lines import MOMENTS
from joustpress.registry import descriptor, open_game, rule_set, rule_set_names

_PRONOUNS = Choice(
    ("he", "she", "they"),
    {
        "/".join(forms[:count]): forms[0]
        for forms in (("he", "him", "his"), ("she", "her", "hers"), ("they", "them", "theirs"))
        for count in (2, 3)
    }
    | {"him": "he", "he/his": "he", "her": "she", "she/hers": "she", "them": "they"}
    | dict.fromkeys(("male", "m", "man", "masculine"), "he")
    | dict.fromkeys(("female", "f", "woman", "feminine"), "she")
    | dict.fromkeys(("non-binary", "nb", "neutral"), "they"),
)
_FILE = Later({"type": "string"})
_BEACON = Later({"anyOf": [TEXT, {"type": "object"}]})
_NAMES: Schema = {"anyOf": [{"type": "array", "items": TEXT}, TEXT]}
_PAIR: Schema = {"type": "array", "items": TEXT, "minItems": 2, "maxItems": 2}
_ASIDES = KeyTable(MARKDOWN, limits.ENTRANTS)


def rule_set_choice() -> Choice:
    names = rule_set_names()
    return Choice(tuple(names), {other: name for name, also in names.items() for other in also})


class FileKeys:
    def __init__(self, name: str) -> None:
        self.game, self.base = rule_set(name)
        self.reader = reader_for(self.game, self.base.game)
        self.entry = self._section(self._entry_keys(), "name")
        self.round = self._section(self._round_keys())
        self.house_rules = self._section((*self._format_keys(), *self.reader.house_keys))
        self.top = self._section(self._top_keys())

    def _section(self, keys: tuple[Key, ...], short: str = "") -> KeySection:
        return KeySection(keys, short, self._elsewhere)

    def _elsewhere(self, word: str) -> str:
        homes = {
            "at the top level, with no indentation": self.top,
            f"under a {self.reader.entrant}, in line with name:": self.entry,
            "under house_rules:": self.house_rules,
            "under a round's number in rounds:": self.round,
        }
        found = [home for home, section in homes.items() if section.find(word)]
        return f"It belongs {', or '.join(found)}." if found else ""

    def _top_keys(self) -> tuple[Key, ...]:
        rule_sets = rule_set_choice()
        entrants = self.reader.entrants
        return (
            Key("title", Text(200), "The event's name.", required=True),
            Key(
                "seed",
                Text(shape="exact"),
                "Text from which every die follows. Keep it secret until the final.",
                required=True,
            ),
            Key("rules", rule_sets, f"The rule set: {in_code(rule_sets.words)}.", ("rule_set",)),
            Key("live", FLAG, "The event is played round by round, so `run` only rehearses it."),
            Key("forum", FORUM, "The forum's software, or a mapping that says more of it."),
            Key("site_url", LINE, "Where the site will be, so that posts link to it.", ("url",)),
            Key("desk_url", LINE, "Where a desk is online, so that players can audit there."),
            Key("prize", LINE, "What the champion takes."),
            Key("host", NAME, "Who presides, and speaks in the story."),
            Key("tone", Choice(("wry", "heroic")), "How the story is told: `wry` or `heroic`."),
            Key("deadline", LINE, "When entries close, in your own words."),
            Key("intro", MARKDOWN, "Markdown for posts and the site.", ("introduction",)),
            Key("teams", ListOf(NAME, 10), "The names of the two teams."),
            Key(
                "house_rules",
                self.house_rules,
                "Where this event differs from its rule set.",
                continues=True,
            ),
            Key("signups", _FILE, f"A CSV, TSV or xlsx file of more {entrants}.", ("signup",)),
            Key("theme", _FILE, "A folder whose files take the place of our templates."),
            Key("phrases", _FILE, "A folder of more phrases for the story."),
            Key(
                entrants,
                Later({"type": "array", "items": self.entry.schema()}),
                "The field, in order of entry. A bare name is enough.",
                ("entrants", "entries"),
                continues=True,
            ),
            Key(
                "rounds",
                Later(KeyTable(self.round, limits.ROUNDS + 1).schema()),
                "What is particular to a round, by its number. The Parade is `0` or `parade`.",
                continues=True,
            ),
        )

    def _entry_keys(self) -> tuple[Key, ...]:
        reader = self.reader
        return (
            Key("name", NAME, "As it is to appear everywhere.", required=True),
            Key("player", NAME, "The player's forum name.", ("forum_name",)),
            Key(
                "pronouns",
                OrNone(_PRONOUNS, "he"),
                "`he` (the default), `she` or `they`.",
                ("pronoun",),
            ),
            Key("short", NAME, "A short form of the name, for the story.", ("short_name",)),
            Key("arms", LINE, "A blazon, or a PNG, JPEG or GIF file.", ("coat_of_arms", "blazon")),
            Key("motto", LINE, "A motto, for the story and the site."),
            Key("battle_cry", LINE, "A battle cry, for the story.", ("war_cry",)),
            *LINE_KEYS,
            Key("team", NAME, "One of the two `teams`. The default is the smaller."),
            Key("joins", Later(TEXT), "The league round in which a late entrant starts."),
            Key(
                "was",
                ListOf(NAME, 20, commas=False),
                "After a change of name: the old one, or a list.",
            ),
            Key(
                "erase",
                ListOf(NAME, 20, commas=False),
                "Like `was`, but that name is taken out of every public file.",
                ("erased",),
            ),
            Key(
                reader.orders_key,
                Later(reader.orders_schema),
                "Standing orders, for every round that has none of its own.",
                (reader.orders_key.removesuffix("s"), f"standing {reader.orders_key}"),
            ),
            *reader.entry_keys,
        )

    def _round_keys(self) -> tuple[Key, ...]:
        reader = self.reader
        by_name = {"type": "object", "additionalProperties": reader.orders_schema}
        return (
            Key("intro", MARKDOWN, "Markdown that opens the round's post.", ("introduction",)),
            Key("note", MARKDOWN, "A public note, such as the reason for an adjustment."),
            Key("deadline", LINE, f"When this round's {reader.orders_key} are due."),
            Key(
                reader.orders_key,
                Later({"anyOf": [by_name, {"type": "string"}]}),
                "This round's orders, by name; or the file name of a sheet that holds them.",
            ),
            Key(
                "pairings",
                Later({"type": "array", "items": {"anyOf": [_PAIR, {"type": "string"}]}}),
                "Some or all of the round's pairs, as `[A, B]`. The rest are drawn.",
                ("pairs",),
            ),
            Key(
                "withdraw",
                Later(_NAMES),
                "Those who leave before this round.",
                ("withdrawals", "withdrawn", "withdraws"),
            ),
            Key(
                "adjust",
                KeyTable(Whole(-1000, 1000), limits.ENTRANTS),
                "League points to add or take away, by name. It needs a `note`.",
                ("adjustments",),
            ),
            Key(
                "correct",
                Later(_NAMES),
                "A ruling: those whose entry you have corrected, from this round on.",
            ),
            Key(
                "replace",
                Later(_NAMES),
                "A ruling: qualifiers who have left, and give way to the next in the table.",
            ),
            Key(
                "new_length",
                FLAG,
                "A ruling: you have changed `league_rounds`, with the league under way.",
            ),
            *BY_HAND_KEYS,
            Key("before", _ASIDES, "Markdown to go before the bout of whoever is named."),
            Key("after", _ASIDES, "Markdown to go after the bout of whoever is named."),
            Key(
                "lines",
                KeyTable(LINES, limits.ENTRANTS),
                f"Players' words for this round, by name: {in_code(MOMENTS)}.",
            ),
            Key(
                "strike_out",
                KeyTable(ListOf(Choice(MOMENTS), len(MOMENTS)), limits.ENTRANTS),
                "Players' lines to leave out of this round, as in `Sir Odo: taunt`.",
            ),
            *EDIT_KEYS,
            Key(
                "beacon",
                _BEACON,
                "The public random value that the round's seal names, or drand's whole reply.",
            ),
        )

    def _format_keys(self) -> tuple[Key, ...]:
        defended = descriptor(self.game).has_defender
        playable = tuple(name for name, one in FORMATS.items() if defended or not one.has_defender)
        tallies = open_game(self.game, self.base.game).tallies
        measure = Choice(
            ("points", "wins", "losses", *tallies),
            {f"{tally} {verb}": tally for tally in tallies for verb in ("broken", "received")}
            | {"most wins": "wins", "fewest losses": "losses"}
            | {f"{'most' if up else 'fewest'} {tally}": tally for tally, up in tallies.items()},
        )
        return (
            Key(
                "format",
                Choice(playable),
                either([f"`{name}`" for name in playable]) + ", in place of the rule set's.",
            ),
            Key(
                "league_rounds",
                Whole(1, limits.LEAGUE_ROUNDS),
                "The rounds of the league: `4`.",
                ("rounds",),
            ),
            Key(
                "cut",
                OrNone(Whole(0, limits.ENTRANTS), 0),
                "How many go on to the knock-out: `8`. With `none`, the league's leader wins.",
            ),
            Key(
                "byes",
                FLAG,
                "A cut such as 6 is not rounded down: the best placed miss the first round.",
            ),
            Key(
                "pairing",
                Choice(("random", "swiss", "round robin"), {"all play all": "round robin"}),
                "`random`, `swiss`, or `round robin`, in which everyone meets everyone once.",
                ("pairings",),
            ),
            Key("third_place", FLAG, "The beaten semi-finalists meet before the final."),
            Key(
                "best_of",
                BEST_OF,
                "A knock-out pairing is a series: `3`, or `{final: 5, semi_final: 3}`. Its other"
                " keys are `quarter_final`, `third_place` and `every_round`.",
            ),
            Key(
                "tie_breaks",
                ListOf(measure, len(measure.words)),
                f"What orders the leaderboard: a list of {in_code(measure.words)}.",
                ("tie_breakers",),
            ),
        )
