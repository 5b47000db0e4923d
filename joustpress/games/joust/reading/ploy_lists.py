"""A list of ploys from YAML, a form or a sheet; and the same list read back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from joustpress import limits
from joustpress.games.joust.reading.ploy_words import HOW_TO_WRITE, PloyWord, Unreadable, words_of
from joustpress.games.joust.rules.effects import Ploy, Score
from joustpress.games.joust.rules.ploys import LONGEST_LIST, SCORES, SPEED
from joustpress.problems import NOWHERE, Place
from joustpress.reading.nodes import Items, Node, Pairs, Scalar, is_blank, text_in
from joustpress.reading.report import Report
from joustpress.reading.spelling import did_you_mean, listed, means_none, quoted

Cases = dict[Score, Ploy]

_SCORE = "N?S(?:[O,]?S)*"
# Over the words' signs: "dodge if ahead", "if ahead dodge", "else helm", "helm otherwise".
_CLAUSE = re.compile(
    rf"(?:O?E,?|O)?[PD](?:IN?S(?:OS)*|,I{_SCORE}(?=,*O?E))|(?:E,?)?I?{_SCORE},*[PD]"
    r"|(?:O?E|IN),*[PD]|O?[PD]E(?!,?[PDIS])|[PDC]"
)
_MOST_WORDS = 200
_IN_ORDER = "Give one ploy for each pass, in order from the first."


@dataclass
class PassOrder:
    """What a knight will ride in one pass."""

    cases: Cases
    place: Place
    # "Pass 2: ...", and the 2 of "2. ...", which may be the pass or the ploy.
    named: int | None = None
    numbered: int | None = None

    @property
    def plain(self) -> Ploy | None:
        ploys = set(self.cases.values())
        return ploys.pop() if len(ploys) == 1 else None


def read_ploys(node: Node, report: Report) -> list[PassOrder] | None:
    """A plain list, or failing that a player's own sentences, if they leave no doubt."""
    faults: list[Unreadable] = []
    courses = _listed(node, faults) or (_in_sentences(node) if faults else [])
    try:
        if courses or not faults:
            return _checked(courses, node.place)
    except Unreadable as fault:
        faults = [fault]
    for each in faults:
        report.error(*each.problem)
    return None


def unchecked_ploys(text: str) -> list[PassOrder]:
    """A plain list, even one that the rules do not allow. Empty if the text is not one."""
    return _listed(Scalar(text, NOWHERE), [])


def pass_orders(rides: Sequence[Sequence[Ploy]], place: Place = NOWHERE) -> list[PassOrder]:
    return [PassOrder(dict(zip(SCORES, ride, strict=True)), place) for ride in rides]


def _listed(node: Node, faults: list[Unreadable]) -> list[PassOrder]:
    words = list(_words(node, faults))
    try:
        return [] if faults else _in_order(list(_courses(words)), node)
    except Unreadable as fault:
        faults.append(fault)
        return []


def _in_sentences(node: Node) -> list[PassOrder]:
    """Nobody is shown the reading of a file, so there a misspelling is not guessed at."""
    from joustpress.games.joust.reading.prose.message import MessageReading
    from joustpress.reading.game_messages import Setting
    from joustpress.reading.messages.cleaning import cleaned

    text = text_in(node)
    if text is None or len(text) > limits.PROSE_LENGTH:
        return []
    reading = MessageReading(cleaned(text), Setting())
    return [] if reading.doubt or reading.respelt else pass_orders(reading.rides, node.place)


def read_back(courses: Sequence[PassOrder]) -> str:
    return ", ".join(map(_in_words, courses))


def _in_words(course: PassOrder) -> str:
    ploys = [course.cases[score].title() for score in SCORES]
    usual = max(reversed(ploys), key=ploys.count)
    rare = [f"{p} if {score}" for score, p in zip(SCORES, ploys, strict=True) if p != usual]
    return " else ".join([*rare, usual])


def _words(node: Node, faults: list[Unreadable]) -> Iterator[PloyWord]:
    try:
        if isinstance(node, Items):
            for item in node.items:
                yield from _words(item, faults)
        elif isinstance(node, Pairs):
            yield from _mapping(node, faults)
        elif len(node.text) > limits.LINE_LENGTH * 2:
            raise Unreadable(node.place, "This is too long for a list of ploys.", HOW_TO_WRITE)
        elif means_none(node.text):
            yield PloyWord("-", None, node.place)
        else:
            yield from words_of(node.text, node.place)
    except Unreadable as fault:
        faults.append(fault)
    yield PloyWord(",", None, node.place)


def _mapping(node: Pairs, faults: list[Unreadable]) -> Iterator[PloyWord]:
    """Ploys by pass, or one condition."""
    clauses = []
    for key, value in node.pairs:
        said = _key_words(key)
        if [word.sign for word in said] == ["M"]:
            yield from (*said, *_words(value, faults))
        else:
            meant = [] if is_blank(value) else _words(value, faults)
            clauses.append([*said, *(word for word in meant if word.sign != "#")])
    if clauses and not faults:
        clauses.sort(key=lambda clause: [word.sign for word in clause[:1]] == ["E"])
        courses = list(_courses([word for clause in clauses for word in clause]))
        if len(courses) != 1:
            raise Unreadable(node.place, "These are not the cases of one pass.", HOW_TO_WRITE)
        yield PloyWord("C", courses[0].cases, node.place)


def _key_words(key: Scalar) -> list[PloyWord]:
    if re.fullmatch("[0-9]", key.text):
        return [PloyWord("M", int(key.text), key.place)]
    try:
        return words_of(key.text[: limits.LINE_LENGTH], key.place)
    except Unreadable:
        remedy = did_you_mean(key.text, [*SCORES, "else"])
        raise Unreadable(key.place, f"{quoted(key.text)} is not a condition.", remedy) from None


def _courses(words: list[PloyWord]) -> Iterator[PassOrder]:
    words = [word for n, word in enumerate(words) if word.sign != "," or words[n - 1].sign != ","]
    if len(words) > _MOST_WORDS:
        raise Unreadable(words[0].place, "This is too long for a list of ploys.", HOW_TO_WRITE)
    # A form's last passes may be left blank.
    signs = "".join(word.sign for word in words).rstrip(",-M")
    if mixed := re.search("PD|DP", signs):
        cause = "A number stands beside a ploy, and may be a pass or another ploy."
        raise Unreadable(words[mixed.start()].place, cause, HOW_TO_WRITE)
    at, course = 0, None
    while at < len(signs):
        word = words[at]
        if word.sign == ",":
            at += 1
            continue
        course = course or PassOrder({}, word.place)
        if word.sign == "M" and not course.cases and course.named is None:
            course.named, at = word.meaning, at + 1
        elif word.sign == "#" and not course.cases and course.numbered is None:
            course.numbered, at = word.meaning, at + 1
        elif clause := _CLAUSE.match(signs, at):
            _add_clause(course, words[at : clause.end()])
            at = clause.end()
        else:
            raise _stuck(course, word)
        if len(course.cases) == len(SCORES):
            yield course
            course = None
    if course:
        raise _stuck(course, words[-1])


def _add_clause(course: PassOrder, clause: list[PloyWord]) -> None:
    signs = {word.sign for word in clause}
    scores = [word.meaning for word in clause if word.sign == "S"]
    otherwise = not scores and not signs.isdisjoint("EN")
    if not scores and otherwise != bool(course.cases):
        raise _stuck(course, clause[0])
    if "C" in signs:
        course.cases = dict(clause[0].meaning)
        return
    if not scores or "N" in signs:
        scores = [score for score in SCORES if score not in (scores or course.cases)]
    for score in scores:
        if score in course.cases:
            cause = f'This condition has two ploys for "{score}".'
            raise Unreadable(clause[0].place, cause, 'End each condition with "else" and a ploy.')
        course.cases[score] = next(word.meaning for word in clause if word.sign in "PD")


def _stuck(course: PassOrder, word: PloyWord) -> Unreadable:
    if course.cases:
        open_cases = listed(score for score in SCORES if score not in course.cases)
        cause = f"This condition does not say what to ride when {open_cases}."
        return Unreadable(course.place, cause, 'Add "else" and a ploy.')
    if word.sign in "-M#":
        return Unreadable(word.place, "A pass has no ploy here, but a later one has.", _IN_ORDER)
    return Unreadable(word.place, "These ploys can be read in more than one way.", HOW_TO_WRITE)


def _in_order(courses: list[PassOrder], node: Node) -> list[PassOrder]:
    passes = list(range(1, len(courses) + 1))
    if sorted(course.named or 0 for course in courses) == passes:
        courses.sort(key=lambda course: course.named or 0)
    numbers = [course.numbered or 0 for course in courses]
    unnamed = all(course.named is None for course in courses)
    if unnamed and numbers != passes and sorted(numbers) == passes:
        cause = "The numbers are out of order, and may mean the passes or the ploys."
        raise Unreadable(node.place, cause, "Take the numbers out. " + _IN_ORDER)
    for number, course in enumerate(courses, 1):
        own = SPEED[course.plain] if course.plain else None
        for said, allowed in ((course.named, [number]), (course.numbered, [number, own])):
            if said is not None and said not in allowed:
                cause = f"The ploy for pass {number} is marked as number {said}."
                raise Unreadable(course.place, cause, _IN_ORDER)
    return courses


def _checked(courses: list[PassOrder], place: Place) -> list[PassOrder]:
    if len(courses) > LONGEST_LIST:
        cause = f"There are {len(courses)} ploys here, and a list has {LONGEST_LIST} at most."
        raise Unreadable(place, cause, "Cut it short: the last Shield, Helm or Swipe is repeated.")
    crests = [course for course in courses if course.plain == "crest"]
    if len(crests) > 1:
        cause = "The Crest is here twice, and it can be ridden only once in a joust."
        raise Unreadable(crests[1].place, cause, "Change one of them.")
    return courses
