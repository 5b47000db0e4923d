"""The ploys that a whole message gives, or the question to ask about it."""

import re
from dataclasses import replace

from joustpress.games.joust.reading.prose import talk
from joustpress.games.joust.reading.prose.conditions import plain
from joustpress.games.joust.reading.prose.harmless import without_harmless
from joustpress.games.joust.reading.prose.lexicon import PASSES, words_in
from joustpress.games.joust.reading.prose.misspellings import MARK
from joustpress.games.joust.reading.prose.passes import Rides
from joustpress.games.joust.reading.prose.quotes import list_taken_up
from joustpress.games.joust.reading.prose.revisions import Known, readings_of
from joustpress.games.joust.reading.prose.scores import with_marks_of_conditions
from joustpress.games.joust.reading.prose.sifting import Sifted, joined, sifted
from joustpress.games.joust.rules.ploys import HABITS, LONGEST_LIST, PLOYS, SCORES, slot
from joustpress.reading.game_messages import Message, Setting
from joustpress.reading.messages.clauses import Clause, clauses_of, speaks_for_others
from joustpress.reading.messages.words import Word, signs_of
from joustpress.record.bouts import Leaves

# More words that count than any list of ploys has.
_MOST_WORDS = 90
# A line in quotation marks, with who said it.
_SAYING = re.compile(r'(?m)^["“][^"”\n]{1,200}["”] ?[-–—~]')


class MessageReading:
    """`rides` are sure if there is no `doubt`, which is otherwise a key of questions.QUESTIONS."""

    def __init__(self, message: Message, setting: Setting) -> None:
        self._message = message
        self._setting = setting
        words = with_marks_of_conditions(words_in(_numbered(_starred(message.own)), setting))
        words = _with_own_he(words)
        signature = words_in(_SAYING.sub("", message.signature), setting)
        if re.search("P.{0,3}P|[M#].{0,3}P|P.{0,3}[MX]|[VQZ]|D.?D.?D", signs_of(signature)):
            # The line was a divider, and no signature.
            words += [Word(".", "¶"), *signature]
        self._clauses = clauses_of(words)
        self._quoted = words_in(message.quoted, setting)
        self.respelt = any(word.text.endswith(MARK) for word in words)
        self.rides: Rides = ()
        self.doubt = ""
        if any(clause.signs.count("P") > _MOST_WORDS for clause in self._clauses):
            self.rides, self.doubt = self._guess(), "unread"
            return
        self._read()
        if self.doubt and (fewer := without_harmless(words)) != words:
            self._read_again(fewer)

    def _read_again(self, words: list[Word]) -> None:
        """Fewer words settle a doubt only if they give a ploy for each pass, and no more."""
        before = self.rides, self.doubt
        self._clauses = clauses_of(words)
        self._read()
        if self.doubt or len(self.rides) != PASSES:
            self.rides, self.doubt = before

    def _read(self) -> None:
        if rides := list_taken_up(self._clauses, self._quoted):
            self.rides = rides
            return
        parts = self._parts()
        firm = [part for part in parts if not part.loose or re.search("[M#]", signs_of(part.words))]
        telling = {one.clause.sentence for one in firm if one.clause.has("PpqDM#KLVWXRIUZC")}
        sure = [
            part
            for part in firm
            if part.clause.sentence in telling or part.clause.closer.sign == ":"
        ]
        # Each try leaves out more, which must then pass as talk.
        for tried in (parts, firm, sure, _without_remarks(sure)):
            rides, doubt = self._try(tried) if tried else ((), "unread")
            if not doubt or tried is parts:
                self.rides, self.doubt = rides, doubt
            if not doubt:
                return
        numbers_only = all(re.fullmatch("[O,]*D[O,]*", signs_of(part.words)) for part in parts)
        strange = any(clause.has("w") and not clause.has("g") for clause in self._clauses)
        if (not parts or (numbers_only and strange)) and not talk.may_hold_orders(
            self._clauses, self._quoted, self._message
        ):
            self.rides, self.doubt = (), ""
            return
        if self.doubt == "unread":
            self.doubt = talk.kind_of_doubt(self._clauses)
        self.rides = self.rides or self._guess()

    def _parts(self) -> list[Sifted]:
        with_ploys = {clause.sentence for clause in self._clauses if clause.has("Pp")}
        with_scores = {clause.sentence for clause in self._clauses if clause.has("S")}
        parts, others_since = [], None
        for at, clause in enumerate(self._clauses):
            part = sifted(
                clause,
                has_ploys=clause.sentence in with_ploys,
                has_score=clause.sentence in with_scores,
            )
            if others_since is not None and _turns_to_own(
                clause, self._clauses[others_since], at - others_since
            ):
                others_since = None
            if part is None and (speaks_for_others(clause) or _list_goes_on(clause)):
                others_since = at
            elif part and others_since is None:
                parts.append(part)
            elif part:
                # It is under a heading such as "Last round:", and so is about the past.
                self._clauses[at] = replace(clause, words=(Word("H", ""), *clause.words))
        return parts

    def _try(self, parts: list[Sifted]) -> tuple[Rides, str]:
        if sum(len(part.words) for part in parts) > _MOST_WORDS:
            return (), "unread"
        parts = talk.with_marks_between(parts, self._clauses)
        sentences = {part.clause.sentence for part in parts}
        said = " ".join(one.text for one in self._clauses if one.sentence in sentences)
        words = joined(parts, first_person=bool(re.search(r"\bi\b|\bmy (?!knight)", said)))
        if not words:
            return (), "unread"
        signs = signs_of(words)
        guessed = [replace(w, sign="P") if w.sign == "q" else w for w in words if w.sign != "?"]
        earlier = self._earlier(words)
        readings = readings_of(_without_loose_ends(guessed), Known(earlier, self._standing()))
        if len(readings) != 1:
            no_list = re.search("[YK]", signs) and not earlier and not readings
            return min(readings, default=()), "no earlier" if no_list else "unread"
        (rides,) = readings
        if len(rides) == 1 and re.search("(?:for|in|on) (?:the|my) (?:three|3) passes", said):
            rides *= PASSES
        # A fourth ploy on a line of its own may be only a cheer, such as "Shield up, lads!".
        cheer = len(parts) > 1 and parts[-1].clause.has("fw") and not re.search("[MTRe]", signs)
        if re.search("[q?]", signs) or (len(rides) > PASSES and cheer):
            return rides, "strange word"
        quotes = "P" in signs_of(self._quoted) and "P" in signs
        if len(rides) < PASSES and (
            quotes or not talk.is_whole_though_short(parts, words, self._clauses)
        ):
            return rides, "too few"
        if [ride[0] for ride in rides] == list(PLOYS) or talk.casts_doubt(
            parts, self._clauses, rides
        ):
            return rides, "not sure"
        return rides, ""

    def _earlier(self, words: list[Word]) -> Rides:
        """The list that "the same" stands for, if it can be only one."""
        setting, repeats = self._setting, [word for word in words if word.sign == "Y"]
        numbers = {word.value for word in repeats if word.value}
        if numbers:
            return _rides(setting.sent.get(numbers.pop()) if len(numbers) == 1 else None)
        last = _rides(setting.last_round)
        if any(re.search("round|week|joust|bout|match|game", word.text) for word in repeats):
            return last
        quoted = [plain(word.value) for word in self._quoted if word.sign == "P"]
        other = _rides(setting.this_round)
        bare = (
            not repeats
            and self._message.quoted
            and not re.search("again|ploys|orders|please", self._message.own.lower())
        )
        if (
            (quoted and tuple(quoted) != last and not repeats)
            or bare
            or (other and last and other != last)
        ):
            return ()
        if (
            len(quoted) == PASSES
            and tuple(quoted) != last
            and not any("last" in word.text for word in repeats)
        ):
            return ()
        return last or other

    def _standing(self) -> Rides:
        """The list that a bare correction corrects: the one that he has sent, or else quotes."""
        sent = _rides(self._setting.this_round)
        if "P" not in signs_of(self._quoted):
            return sent
        quote = MessageReading(Message(self._message.quoted), replace(self._setting, sent={}))
        quoted = quote.rides if quote.doubt in ("", "not sure") else ()
        return quoted if not sent else sent if quoted in ((), sent) else ()

    def _guess(self) -> Rides:
        """The last ploys that stand together, or failing that the first that are named at all."""
        for clauses in (self._clauses, clauses_of(self._quoted)):
            named = [[w.value for w in one.words if w.sign in "Pp"] for one in clauses]
            whole = [ploys for ploys in named if len(ploys) >= PASSES]
            if ploys := whole[-1] if whole else [ploy for some in named for ploy in some]:
                return tuple(map(plain, ploys[:PASSES]))
        return ()


def _starred(text: str) -> str:
    """One star that opens a later line marks a correction."""
    return re.sub(r"\n\*(?=\w)", "\ncorrection: ", text) if text.count("*") == 1 else text


def _numbered(text: str) -> str:
    """Lines may be numbered in words, and a change to numbered lines may name one by its number."""
    for opening in (r"\b{}\b", r"(?im)^{}\b"):
        marks = [opening.format(word) + "[:.)]?" for word in ("ONE", "TWO", "THREE")]
        if all(len(re.findall(mark, text)) == 1 for mark in marks):
            for number, mark in enumerate(marks, 1):
                text = re.sub(mark, f"\n{number}) ", text)
    if all(re.search(rf"(?m)^{number}\W{{1,3}}[A-Za-z]", text) for number in "123"):
        text = re.sub(r"(?i)\b(change|make|switch) (?=[1-3] (?:to|an?) )", r"\1 pass ", text)
        text = re.sub(r"(?i)\bnumber (?=[1-3] (?:should|is|to|becomes) )", "pass ", text)
    return text


def _with_own_he(words: list[Word]) -> list[Word]:
    """ "He" is the sender's knight in one sentence that goes pass by pass and names nobody else."""
    signs = signs_of(words).strip(".")
    others = any(
        word.text not in ("he", "she")
        if word.sign == "F"
        else word.text in ("i", "me", "you", "we")
        for word in words
    )
    if others or re.search("[^FPpMTRXcvfg,&]", signs) or len(re.findall("[MTR]", signs)) < 2:
        return words
    return [replace(word, sign="m") if word.sign == "F" else word for word in words]


def _without_remarks(parts: list[Sifted]) -> list[Sifted]:
    """The last part alone, if it is a bare list after a remark like "I want to try the crest"."""
    remarks = all(
        signs_of(part.words) == "P"
        and len(part.clause.words) > 4
        and (part.clause.closer.sign == "." or parts[-1].clause.opener.text == "so")
        for part in parts[:-1]
    )
    is_list = parts and re.fullmatch("P,?P,?P", signs_of(parts[-1].words))
    return parts[-1:] if remarks and is_list else []


def _turns_to_own(clause: Clause, heading: Clause, distance: int) -> bool:
    if re.match("[gfB,&*]*(?:n|[ym]?o|[gm][gf]*c)", clause.signs) or re.match(
        r"(?:but )?(?:now|anyway|mine|me)\b", clause.text
    ):
        return not clause.has("HLF")
    return (
        clause.opener.text == "so"
        or (clause.text.startswith("but ") and not clause.has("HLF"))
        or (
            distance == 1
            and heading.closer.sign != ":"
            and not heading.has("Ll")
            and "what" not in heading.text
            and clause.opener.sign == "."
        )
    )


def _list_goes_on(clause: Clause) -> bool:
    """Whether talk such as "he rode helm" runs on into the next clause as a list."""
    return (
        clause.signs.endswith("P")
        and clause.closer.text in ("-", ";", "=")
        and clause.signs.count("P") == 1
        and clause.has("HLF")
    )


def _without_loose_ends(words: list[Word]) -> list[Word]:
    """A "sorry" or "then" after the last ploy leads nowhere."""
    idle = ("sorry", "then", "though", "but", "actually", "oops", "however")
    while words and (words[-1].sign in ",.:&(_" or words[-1].text in idle):
        words = words[:-1]
    return words


def rides_in(leaves: Leaves) -> Rides:
    numbers = [n for n in range(1, LONGEST_LIST + 1) if slot(n, "level") in leaves]
    by_name = {str(ploy): ploy for ploy in PLOYS}
    return tuple(tuple(by_name[leaves[slot(n, score)]] for score in SCORES) for n in numbers)


def _rides(leaves: Leaves | None) -> Rides:
    """A list that stops short is filled out to three passes, where that cannot change it."""
    rides = rides_in(leaves or {})
    if rides and rides[-1] in map(plain, HABITS):
        return rides + rides[-1:] * (PASSES - len(rides))
    return rides
