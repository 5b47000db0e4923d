"""Brings users' own words in a kept script up to date: names, horses, mottoes, models, the prize.

A script is kept with those words as they were. Whatever differs now is replaced where it stands. A
section that cannot be mended so, since a motto is gone or pronouns have changed, is left out.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from joustpress.output.story.keeping.script import Script, Spot
from joustpress.output.story.prose import Name, Paragraph, Quoted, Said, Span, Strong, Throws
from joustpress.output.story.short_names import short_names
from joustpress.record.codec import to_data
from joustpress.record.whole import Record

# Users' words by what they are, for each entrant's id as text and for the event.
Wording = dict[str, dict[str, str]]

_EVENT = "event"
_NAMES = ("name", "short")
_GRAMMAR = ("pronouns", "article")


def wording_of(then: Record) -> Wording:
    """`then` is the record as of the round."""
    billing, teams = then.billing, then.rules.format.team_names
    event = {"title": billing.title, "prize": billing.prize, "host": billing.host}
    event |= {f"team/{number}": name for number, name in enumerate(teams)}
    wording = {_EVENT: event | dict(_names_in(to_data(then.rules.game)))}
    for entrant, (article, short) in short_names(then.entrants).items():
        one = then.by_id[entrant]
        own = {"name": one.name, "short": short, "article": article}
        for key in ("pronouns", "horse", "motto", "battle_cry", "lady"):
            own[key] = getattr(one.colour, key)
        # Once one of these is erased, a section that quotes it is told afresh.
        own |= {f"was/{old.until}": old.name for old in one.former_names if not old.erased}
        wording[str(entrant)] = own | dict(_names_in(one.profile))
    return {who: {key: text for key, text in own.items() if text} for who, own in wording.items()}


def without_the(name: str) -> str:
    return re.sub("(?i)^the ", "", name)


def _names_in(data: object, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(data, str) and path.endswith("/name"):
        yield path, data
    elif isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _names_in(item, f"{path}/{key}")


def up_to_date(script: Script, old: Wording, new: Wording) -> Script:
    changed = {who for who in old if old[who] != new.get(who)}
    if not changed:
        return script
    # Whole names that are as they were are listed too, so that no part of one is replaced.
    names = {own["name"]: own["name"] for own in old.values() if "name" in own}
    for who in sorted(changed & new.keys() - {_EVENT}):
        names[without_the(old[who]["name"])] = without_the(new[who]["name"])
        names |= {old[who][key]: new[who][key] for key in reversed(_NAMES)}
    in_names, lost = _replacer(names), set[str]()
    for parts in script.sections().values():
        spots = [Spot(part, n) for part in parts for n in range(len(script.parts[part]))]
        spans = [span for spot in spots for span in script.at(spot)]
        named = {_EVENT, *(str(span.entrant) for span in spans if isinstance(span, Name))}
        quoted = {span.text for span in spans if type(span) is Quoted}
        swaps = _swaps(named, old, new, quoted)
        if swaps is None:
            lost.update(parts)
            continue
        mend = _Mender(old, new, in_names, _replacer(swaps))
        for spot in spots:
            change = script.changes.get(spot)
            script.put(spot, mend(script.at(spot), own=bool(change and change.is_own)))
            if change and change.original:
                script.changes[spot] = change._replace(original=mend(change.original, own=False))
    return script.without(lost)


def _swaps(named: set[str], old: Wording, new: Wording, quoted: set[str]) -> dict[str, str] | None:
    """What each of these people's words has become, or None if that cannot be put in its place."""
    became: dict[str, set[str]] = {}
    for who in named:
        if who not in new or old[who].get("pronouns") != new[who].get("pronouns"):
            return None
        for key in old[who].keys() - {*_NAMES, *_GRAMMAR}:
            became.setdefault(old[who][key], set()).add(new[who].get(key, ""))
    unsure = {text for text, now in became.items() if len(now) > 1 or "" in now}
    if unsure & quoted:
        return None
    return {text: min(now) for text, now in became.items() if text not in unsure}


def _replacer(swaps: dict[str, str]) -> Callable[[str], str]:
    words = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"(?<!\w)(?:{words})(?!\w)")
    return lambda text: pattern.sub(lambda found: swaps[found[0]], text)


class _Mender:
    def __init__(
        self, old: Wording, new: Wording, names: Callable[[str], str], words: Callable[[str], str]
    ) -> None:
        self._old, self._new, self._names, self._words = old, new, names, words

    def __call__(self, paragraph: Paragraph, *, own: bool) -> Paragraph:
        """In the organiser's `own` paragraph, a name may stand anywhere."""
        spans: list[Span] = []
        for span in paragraph:
            if isinstance(span, Name):
                self._rename(span, spans)
            elif isinstance(span, Throws):
                throws = (
                    replace(one, what=self._any(one.what), reason=self._words(one.reason))
                    for one in span.throws
                )
                spans.append(Throws(tuple(throws)))
            elif isinstance(span, Quoted) and not isinstance(span, Said):
                spans.append(Quoted(self._any(span.text)))
            elif own and isinstance(span, Strong):
                spans.append(Strong(self._names(span.text)))
            else:
                spans.append(self._names(span) if own and isinstance(span, str) else span)
        return tuple(filter(None, spans))

    def _any(self, text: str) -> str:
        mended = self._words(text)
        return self._names(text) if mended == text else mended

    def _rename(self, name: Name, spans: list[Span]) -> None:
        old, new = (wording.get(str(name.entrant), {}) for wording in (self._old, self._new))
        if all(old.get(key) == new.get(key) for key in _NAMES) or not new:
            spans.append(name)
            return
        whole = name.text == old["name"] or without_the(old["name"]) == name.text != old["short"]
        # "The" may stand before the span, and then goes or stays with the new name.
        had = name.text != old["name"] if whole else "article" in old
        wants = new["name"] != without_the(new["name"]) if whole else "article" in new
        if had and not wants and spans and isinstance(before := spans[-1], str):
            spans[-1] = re.sub(r"\b[Tt]he $", "", before)
        text = without_the(new["name"]) if whole else new["short"]
        spans.append(Name(name.entrant, new["name"] if wants and not had else text))
