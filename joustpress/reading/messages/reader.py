"""What one message asks for: orders, an entry, a withdrawal, or nothing."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from joustpress.english import either
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.files import tidy
from joustpress.reading.game_messages import FoundOrders, Message, Setting
from joustpress.reading.game_reader import reader_for
from joustpress.reading.messages.answers import AnswerReader, node_of
from joustpress.reading.messages.chatter import is_plainly_talk
from joustpress.reading.messages.cleaning import cleaned
from joustpress.reading.messages.forms import Form, FormReader
from joustpress.reading.messages.introductions import beside_the_form, introduced
from joustpress.reading.messages.readings import Occasion, Reading
from joustpress.reading.messages.senders import senders_called, signers_of
from joustpress.reading.messages.stamped import stamped
from joustpress.reading.messages.withdrawals import leaving
from joustpress.reading.messages.words import tokens_of
from joustpress.reading.report import Report
from joustpress.reading.spelling import fold, fold_name, quoted
from joustpress.record.bouts import Data
from joustpress.record.lines import MOMENTS
from joustpress.tourney import Entry

_AFTERTHOUGHT = re.compile(
    r"(?i)\b(?:edit|correction|scratch that|make (?:that|it|him|her)|instead|second thoughts"
    r"|i meant|change (?:that|it|\w+ (?:virtue|origin|race|name|horse)))\b"
)


class MessageReader:
    def __init__(self, occasion: Occasion) -> None:
        self._occasion = occasion
        self._entries = occasion.tourney.entries
        self._layout = FileKeys(occasion.tourney.rules.name)
        self._reader = reader_for(occasion.tourney.game, occasion.tourney.rules.game)
        self._game = self._reader.messages()
        self._forms = FormReader(self._layout, self._game, occasion.form)

    def read(self, text: str, sender: str) -> Reading:
        senders = senders_called(sender, self._entries) if sender else []
        if block := stamped(tidy(text), self._forms):
            reading = self._from_form(block.form, Message(""), senders, sender, exact=True)
            doubts = block.doubts(self._occasion.tourney.billing.title, self._occasion.round)
            around = self._from_words(cleaned(block.around), senders, sender, signed=False)
            if around.kind != "none":
                doubts.append("Does the text from the site's page stand as it is?")
            return reading.doubted(*doubts)
        message = cleaned(text)
        whole = "\n".join((message.own, message.signature))
        forms = [self._forms.read(one) for one in (message.own, whole, message.quoted)]
        if not senders and not forms[0].values.get("name"):
            # He may have filled the form in below a line, or inside the quote.
            forms = [form for form in forms if form.values.get("name")] or forms
        form = forms[0]
        if any(value for key, value in form.values.items() if key != self._reader.orders_key):
            return self._from_form(form, message, senders, sender, exact=False)
        reading = self._from_words(message, senders, sender, signed=not sender)
        own = next((entry for entry in self._entries if entry.name == reading.name), None)
        if reading.kind == "none" and not is_plainly_talk(message.own, self._setting(own)):
            key = self._reader.orders_key
            return reading.doubted(f"Did you mean to send {key}? If so, please name each in full.")
        return reading

    def _from_form(
        self, form: Form, message: Message, senders: list[Entry], sender: str, *, exact: bool
    ) -> Reading:
        key, values = self._reader.orders_key, dict(form.values)
        answers = AnswerReader(self._layout, self._game, exact=exact)
        said, rest = values.pop(key, ""), "\n".join(form.rest)
        doubts = form.twice - {key}
        if not exact:
            said_too = beside_the_form(
                values.pop("name", ""), [*form.odd, *form.rest], self._game, is_known=bool(senders)
            )
            values = said_too.values | {k: v for k, v in values.items() if v}
            doubts |= said_too.doubts - (form.values.keys() - {"name"})
            if _AFTERTHOUGHT.search("\n".join([*form.odd, rest])):
                answers.answers.questions.append(
                    "Could you send the form again, with that change made in it?"
                )
        for label, text in values.items():
            answers.add(label, text)
        entry, asked = answers.answers.entry, answers.answers.questions
        asked += [answers.question(one) for one in sorted(doubts)]
        named = self._entered_as(
            entry.get("name", ""), loosely=len(entry) == 1 or bool(senders), senders=senders
        )
        own = named or (senders[0] if len(senders) == 1 and "name" not in entry else None)
        if named and sender and named not in senders and (senders or named.colour.player):
            asked.append(
                f"{named.name} is another player's {self._reader.entrant}. Which is yours?"
            )
        aside = (*answers.answers.set_aside, *(quoted(line)[1:-1] for line in form.odd))
        if own and not entry.keys() - {"name", "player"} and not exact:
            words = "\n".join([f"{key}: {said}" if said else "", *form.odd, rest])
            return self._from_words(
                replace(message, own=words), [own], sender, signed=False
            ).doubted(*asked)
        if (
            own
            and (self._occasion.round > 1 or not entry.keys() - {"name", *MOMENTS})
            and (said or not exact)
        ):
            orders = self._orders(Message(f"{said}\n{rest}"), own, exact=exact)
            if orders.kind != "none":
                changes = {k: v for k, v in entry.items() if k != "name"}
                return replace(orders, entry=changes, set_aside=aside).doubted(*asked)
        reading = Reading("entry", own.name if own else None, entry=entry, set_aside=aside)
        reading = self._entry(reading, said or rest, sender, exact=exact, labelled=bool(said))
        return reading.doubted(*asked)

    def _entered_as(self, name: str, *, loosely: bool, senders: list[Entry]) -> Entry | None:
        same = [entry for entry in self._entries if fold_name(entry.name) == fold_name(name)]
        found = same or (senders_called(name, senders or self._entries) if name and loosely else [])
        return found[0] if len(found) == 1 else None

    def _from_words(
        self, message: Message, senders: list[Entry], sender: str, *, signed: bool
    ) -> Reading:
        prose = introduced(message.own, self._game)
        name = prose.values.get("name", "")
        details = prose.values.keys() - {"name", "pronouns"}
        is_new = name and not senders_called(name, self._entries)
        if is_new and ((prose.wants_in and (details or not senders)) or (details and not senders)):
            answers = AnswerReader(self._layout, self._game, exact=False)
            for key, value in prose.values.items():
                answers.add(key, value)
            asked = [*answers.answers.questions, *map(answers.question, sorted(prose.doubts))]
            reading = Reading("entry", entry=answers.answers.entry)
            return self._entry(reading, prose.rest, sender, exact=False).doubted(
                *dict.fromkeys(asked)
            )
        if signed:
            senders = signers_of(f"{message.own}\n{message.signature}".strip(), self._entries)
        own = senders[0] if len(senders) == 1 else None
        reading = self._orders(message, own, exact=False)
        leaves = leaving(message.own, self._others_words(own))
        if leaves != "no":
            question = (
                f"Do you want to withdraw your {self._reader.entrant} from the tourney for good?"
            )
            if reading.orders:
                reading = reading.doubted(question)
            else:
                reading = Reading("withdrawal", reading.name).doubted(
                    *[question] * (leaves != "yes")
                )
        elif not reading.orders and own and (changes := self._changes(message.own, prose.values)):
            return Reading("entry", own.name, entry=changes)
        elif not reading.orders and not own and (prose.wants_in or details):
            answers = AnswerReader(self._layout, self._game, exact=False)
            return Reading("none").doubted(answers.question("name"))
        if reading.kind != "none" and own is None:
            among = f": {either([one.name for one in senders[:5]])}" if senders else ""
            return reading.doubted(f"Which {self._reader.entrant} is yours{among}?")
        return reading

    def _changes(self, text: str, said: Mapping[str, str]) -> dict[str, Any]:
        """Details of his entry that a player changes in a sentence."""
        answers = AnswerReader(self._layout, self._game, exact=False)
        changing = (
            r"(?i)\b(?:change|switch|set|make|update) (?:my |his |her |the "
            r"|\w+['’]s )?([\w' ’-]{3,30}?) to (.{1,200}?)(?:,? please)?(?:[.!?\n]|$)"
        )
        for found in re.finditer(changing, text):
            if (
                (key := self._forms.key_of(found[1]))
                and key != self._reader.orders_key
                and self._layout.entry.find(key)
            ):
                answers.add(key, found[2])
        if renamed := re.search(
            r"(?i)\brename .{1,60}? (?:to|as) (.{1,100}?)(?:,? please)?(?:[.!?\n]|$)", text
        ):
            answers.add("name", renamed[1])
        hedged = re.search(r"(?i)\b(?:if|not|never|don['’]?t|might|maybe|should|or)\b", text)
        return {} if hedged else answers.answers.entry

    def _others_words(self, own: Entry | None) -> set[str]:
        firsts = (
            [t for t in tokens_of(e.name) if len(t) > 3 and t not in ("dame", "lady", "lord")][:1]
            for e in self._entries
            if e is not own
        )
        return {word for first in firsts for word in first} - set(
            tokens_of(own.name) if own else ()
        )

    def _setting(self, own: Entry | None) -> Setting:
        occasion = self._occasion
        return Setting(
            occasion.round,
            occasion.round_title,
            [name for name in (own.name, own.colour.short, own.colour.player) if name]
            if own
            else [],
            [entry.name for entry in self._entries if entry is not own] if own else [],
            occasion.sent(own) if own else {},
        )

    def _orders(self, message: Message, own: Entry | None, *, exact: bool) -> Reading:
        profile = own.profile if own else self._entries[0].profile if self._entries else {}
        found = self._found(message, profile, self._setting(own), exact=exact, check=bool(own))
        name = own.name if own else None
        if found is None:
            return Reading("none", name)
        reading = Reading("ploys" if found.text else "none", name, found.text)
        stale = re.search(r"(?i)\bround ([0-9]{1,2})\b", message.subject)
        if stale and not found.question and int(stale[1]) > self._occasion.round:
            return reading.doubted(f"Are these for round {self._occasion.round}, which is next?")
        return reading.doubted(*filter(None, [found.question]))

    def _found(
        self, message: Message, profile: Data, setting: Setting, *, exact: bool, check: bool = True
    ) -> FoundOrders | None:
        found = (
            FoundOrders(message.own.strip())
            if exact
            else self._game.orders_in(message, profile, setting)
        )
        if found is None or not found.text:
            return found if found and found.question else None
        report = Report()
        if check and not found.question:
            self._reader.orders(node_of(found.text), profile, report)
        if report.errors:
            return replace(found, question=f"{report.errors[0].cause} What would you like instead?")
        return found

    def _entry(
        self, reading: Reading, orders: str, sender: str, *, exact: bool, labelled: bool = False
    ) -> Reading:
        """Checks an entry against the rules, and adds the standing orders that came with it."""
        entry, key, report = dict(reading.entry), self._reader.orders_key, Report()
        own = next((one for one in self._entries if one.name == reading.name), None)
        if "name" not in entry and own is None:
            answers = AnswerReader(self._layout, self._game, exact=exact)
            return reading.doubted(answers.question("name"))
        if own is None and not exact and re.match(r"(?:Dame|Lady) ", entry["name"]):
            entry.setdefault("pronouns", "she")
        if own is None and sender and fold(sender) != fold(entry["name"]) and "@" not in sender[1:]:
            entry.setdefault("player", sender.removeprefix("@"))
        before = self._reader.written_entry(own.profile, own.policy) if own else {}
        given = self._layout.entry.read(
            node_of(
                {"name": own.name if own else ""}
                | (
                    before
                    if not self._game.listed_keys
                    else {k: v for k, v in before.items() if k not in entry}
                )
                | entry
            ),
            "this entry",
            report,
        )
        profile = self._reader.profile(given, report) if given else {}
        asked = [f"{error.cause} What would you like instead?" for error in report.errors[:3]]
        names = [entry.get("name") or reading.name or ""]
        setting = replace(self._setting(own), own_names=names)
        found = self._found(Message(orders), profile, setting, exact=exact) if profile else None
        if found and not found.question:
            entry[key] = found.text
        elif found and found.text and labelled:
            asked.append(found.question)
        elif found and found.text:
            reading = replace(
                reading, set_aside=(*reading.set_aside, f"{key.title()}: {quoted(orders)[1:-1]}")
            )
        return replace(reading, entry=entry).doubted(*asked)
