"""The joust's part in reading a message: its ploys, origins and Virtues."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from joustpress.games.joust.reading.ploy_lists import pass_orders, read_back, unchecked_ploys
from joustpress.games.joust.reading.profiles import origin_choice, virtue_choice
from joustpress.games.joust.reading.prose.message import MessageReading, rides_in
from joustpress.games.joust.rules.ploys import SCORES
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.reading.game_messages import FoundOrders, Mention, Message, Setting
from joustpress.record.bouts import Data, Leaves

_HOW = "Please send one ploy for each pass, in order, as in: Helm, Swipe, Crest."
_QUESTIONS = {
    "unread": f"I could not be sure of your ploys. {_HOW}",
    "no ploys": (
        f"Which ploys do you want? The five are Shield, Helm, Crest, Swipe and Dodge. {_HOW}"
    ),
    "strange word": f"Each ploy must be Shield, Helm, Crest, Swipe or Dodge. {_HOW}",
    "too few": f"I could not find a ploy for each of the three passes. {_HOW}",
    "not sure": f"Are these your final ploys for this round? If not: {_HOW[0].lower()}{_HOW[1:]}",
    "no earlier": f"I cannot tell which earlier ploys you mean. {_HOW}",
    "change": f"I could not be sure what your ploys are after that change. {_HOW}",
    "other round": f"Are these for the round that is coming? {_HOW}",
    "condition": "A ploy can depend only on whether you are ahead, level or behind on lances, and"
    " needs an answer for each. Please send all three passes, as in: Helm, Swipe, Dodge if ahead"
    " else Crest.",
    "second crest": "The Crest can be ridden only once in a joust, so the second would be a Shield."
    " What would you like instead?",
}
_VOWS = r"(?i)\b(?:(questing|grail) (?:knight|vow)|knight of the (realm))\b"
_A_VIRTUE = (
    r"(?im)^virtue(?= (?!no)\w+(?: \w+)?$)|\bvirtue(?= of | is | will be )|\b(?:the"
    r"|with) \w+(?: \w+)? virtue\b"
)
# Virtues that are everyday words too, and what shows that one of them may be chosen.
_EVERYDAY = ("joust", "duty", "ideal", "temper")
_TAKES = r"(?i)\b(?:with|tak(?:e|es|ing)|has|have|like|wants?|give h\w+|picks?|chooses?) $"
_LONGEST_CHOICE = 6


class JoustMessages:
    labels: Mapping[str, str] = {
        "origin": "(?:type|kind|sort)(?: of knight)?|knight type|army|people|nationality|class"
        "|species|country"
        "|(?:where is \\w+ |hails |comes )?from",
        "horse": "warhorse|charger|destrier",
        "virtue": "vertue|vitrue|virute|vritue|knightly virtue",
    }
    listed_keys: tuple[str, ...] = ()
    settled_keys: tuple[str, ...] = ("origin", "virtue", "rerolls", "reserve")
    introductions: Mapping[str, str] = {
        "horse": r"(?:horse|steed|mare|stallion|charger|destrier|warhorse|mount|gelding|nag|pony)"
        r"(?:['’]s name)?,?(?: is| will be)?(?: called| named| goes by| by the name of"
        r"| answers to)?"
        r"|riding(?: on)?|rides|mounted (?:on|upon)|astride",
    }

    def __init__(self, rules: JoustRules) -> None:
        self._rules = rules
        self._choices = {"origin": origin_choice(rules), "virtue": virtue_choice(rules)}

    def orders_in(self, message: Message, profile: Data, setting: Setting) -> FoundOrders | None:
        reading = MessageReading(message, setting)
        rides, doubt = reading.rides, reading.doubt
        spent = next((at for at, ride in enumerate(rides) if set(ride) == {"crest"}), len(rides))
        if not doubt and any("crest" in ride for ride in rides[spent + 1 :]):
            doubt = "second crest"
        if not (rides or doubt):
            return None
        return FoundOrders(read_back(pass_orders(rides)), _QUESTIONS.get(doubt, ""))

    def written(self, leaves: Leaves, profile: Data) -> str:
        return read_back(pass_orders(rides_in(leaves)))

    def orders_data(self, text: str, profile: Data) -> list[Data]:
        return [{s: course.cases[s] for s in SCORES} for course in unchecked_ploys(text)]

    def choices(self, key: str) -> Sequence[str]:
        if key == "origin":
            return [origin.name for origin in self._rules.origins.values()]
        virtues = [
            one.name for name, one in self._rules.virtues.items() if name not in self._rules.banned
        ]
        return [*virtues, "none"] if key == "virtue" else ()

    def mentions(self, text: str, key: str = "") -> list[Mention]:
        if key and (whole := self._choices[key].find(text)):
            found = [Mention(key, whole, 0, len(text))]
        else:
            found = [
                one
                for name in self._choices
                if key in ("", name)
                for one in self._named(text, name, asked=bool(key))
            ]
        if key and not found and (near := self._misspelt(text, key)):
            found = [Mention(key, near, 0, len(text))]
        if not key:
            found += self._hints(text, {one.key for one in found})
        if key != "virtue" and (vow := re.search(_VOWS, text)):
            found.append(Mention("vow", (vow[1] or "knightly").lower(), *vow.span()))
        return sorted(found, key=lambda one: one.start)

    def _misspelt(self, text: str, key: str) -> str | None:
        choice = self._choices[key]
        typed = choice.simplify(text[:60])
        spellings = {choice.simplify(one): one for one in (*choice.words, *choice.also)}
        alike = [
            one for one in spellings if one[:2] == typed[:2] and abs(len(one) - len(typed)) < 2
        ]
        near = get_close_matches(typed, alike, n=1, cutoff=0.8) if len(typed) > 4 else []
        return choice.find(spellings[near[0]]) if near else None

    def _hints(self, text: str, named: set[str]) -> Iterator[Mention]:
        """Signs of a choice that could not be read: a misspelt word, or the word "Virtue"."""
        for word in re.finditer(r"\b[A-Z][a-z]{5,12}\b|\b[a-z]{8,12}\b", text):
            for key in self._choices.keys() - named:
                if not word[0].endswith(("ans", "ts", "elves")) and self._misspelt(word[0], key):
                    yield Mention(key, "", *word.span(), faint=True)
        if "virtue" not in named and (said := re.search(_A_VIRTUE, text)):
            yield Mention("virtue", "", *said.span(), faint=True)

    def _named(self, text: str, key: str, *, asked: bool) -> Iterator[Mention]:
        """Unless it was `asked` for, a Virtue must be called one, or stand alone in a list."""
        words, at = list(re.finditer(r"[^\W_]+", text)), 0
        while at < len(words):
            start, size, value = words[at].start(), 1, None
            for last in reversed(range(at, min(at + _LONGEST_CHOICE, len(words)))):
                said = text[start : words[last].end()]
                if not re.search("[,.;|\n(]", said) and (value := self._choices[key].find(said)):
                    size = last + 1 - at
                    break
            end, at = words[at + size - 1].end(), at + size
            said, before, after = (
                text[start:end],
                text[max(start - 24, 0) : start],
                text[end : end + 16],
            )
            if key == "origin" and value is None and said.lower() in ("elf", "elven", "elvish"):
                yield Mention(key, "", start, end)
            elif value is None or (len(said) < 3 and len(text) > 3):
                continue
            elif key == "origin":
                if asked or not re.search("(?i)(?:ans|ts|elves)$", said):
                    yield Mention(key, value, start, end)
            elif asked or "virtue" in said.lower() or _is_called_a_virtue(said, before, after):
                yield Mention(key, value, start, end)
            elif said[0].isupper() and value not in ("joust", "none"):
                # "Famed for his Valour" may be a choice, or only praise.
                yield Mention(key, "", start, end)
            elif value != "none" and (value not in _EVERYDAY or re.search(_TAKES, before)):
                yield Mention(key, "", start, end, faint=True)

    def is_item(self, line: str) -> bool:
        return False


def _is_called_a_virtue(said: str, before: str, after: str) -> bool:
    if re.search(r"(?i)\bvirtue(?: is| will be|:| -|,)? $", before) or re.match(
        r"(?i) (?:as|for) \w+ virtue", after
    ):
        return True
    alone = re.search(r"(?:^|[,|/(;.!\n-]|[0-9]\)) *$", before) and re.match(
        r" *(?:[,|/).!;\n-]|$)", after
    )
    capital = said.removeprefix("the ")[:1].isupper()
    return bool(
        alone
        or (capital and re.search(r"(?i)\b(?:with|taking|takes|take|has|like|wants?) $", before))
    )
