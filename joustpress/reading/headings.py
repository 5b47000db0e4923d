"""Which row of a sheet has the headings, and what each column holds."""

import re

from joustpress.frozen import frozen
from joustpress.problems import Place
from joustpress.reading import form_services
from joustpress.reading.file_keys import FileKeys
from joustpress.reading.grids import Grid, Line
from joustpress.reading.lines import LINE_HEADINGS
from joustpress.reading.report import Report
from joustpress.reading.spelling import EMAIL, fold, listed, nearest, quoted, unaccented

# Read only to tell who sent the form twice.
MAIL = "e-mail"

_ROWS_ABOVE = 30
_ORDINALS = ("first|1st", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th", "sixth|6th")
_CARDINALS = ("one", "two", "three", "four", "five", "six")
_PASSES = [
    rf"(?:{ordinal}) (?:pass|ploy)|(?:pass|ploy) ?(?:no |number )?(?:{number}|{cardinal})"
    for number, (ordinal, cardinal) in enumerate(zip(_ORDINALS, _CARDINALS, strict=True), 1)
]
_PRIVATE = re.compile(r"\b(?:real|legal|address|phone|postal|private)\b")
# Forms cut a person's own name into such parts.
_NAME_PART = re.compile(r"\b(?:first|last|full|middle|given|family|surname|prefix|suffix)\b")
_WHO_RIDES = re.compile(r"who (?:shall |s |going )?(?:riding|jousts?|jousting|fights?|champions?)")
_COMMON = {
    "player": "(?:forum|user|screen) ?(?:name|handle|username|nick|nickname)|name forum",
    "short": "short(?: name| form)?",
    "pronouns": "pronouns?",
    "arms": "(?:coat )?arms|blazon|heraldry",
    "motto": "motto",
    "battle_cry": "(?:battle|war) ?cry",
    "team": "team",
}
# How a form words a question. A heading with any other word in it is not ours, since a column
# that is taken by mistake would be published.
_WORDING = set(
    """a an and any are be called choice choose do does enter first for from full give has have he
    her here his if in is it keep like many how of on one only optional or pick please preferred
    required ride rides s select she standing take the their they this to use want what whats which
    will wish would you your yours bretonnian bretonnians""".split()
)


@frozen
class Columns:
    # By position: a key of an entry, or the number of a pass.
    keys: dict[int, str | int]
    rows: list[Line]


class HeadingMatcher:
    def __init__(self, layout: FileKeys) -> None:
        self._layout = layout
        self._entrant = f"{layout.reader.entrant}s?|character|entrant"
        patterns: list[tuple[str | int, str]] = [
            *enumerate(_PASSES, 1),
            *layout.reader.headings.items(),
            *_COMMON.items(),
            *LINE_HEADINGS.items(),
        ]
        self._patterns = [(key, re.compile(rf"\b(?:{text})\b")) for key, text in patterns]
        # Words that a heading may have beside the one that it is known by.
        self._asides = re.compile(
            rf"\b(?:name|ploys?|aim|lady|re ?rolls?|favou?r|spend|round \d+|{self._entrant})\b"
        )

    def meaning(self, heading: str) -> tuple[str | int, int] | None:
        """The key, and how sure we are: "Knight's name" beats "Name", which may be the player's."""
        full = unaccented(heading[:300]).lower().replace("_", " ")
        if re.search(r"\be-?\s?mail", full):
            return MAIL, 1
        if _PRIVATE.search(full) or form_services.is_marking(heading):
            return None
        # A form's grid puts the question first and the row in square brackets.
        inside = re.findall(r"\[(.*?)\]", full)
        lead = re.split(r"[?:(\[\n]| - ", re.sub(r"^\W*q?\d+[.):] ", "", full))[0]
        for text in (*inside, full, lead):
            if found := self._match(" ".join(re.findall(r"[^\W_]+", text))):
                own = found == ("name", 1) and _NAME_PART.search(full)
                return None if own and not self.asks_for_entrant(full) else found
        key = self._layout.entry.find(heading)
        # No cell can hold keys of its own, and a form's "Profile" is a link to the player's.
        return (key.name, 1) if key and key.name != "profile" else None

    def asks_for_entrant(self, heading: str) -> bool:
        """Whether the heading may be a question about the entrant's name, in any words."""
        text = heading[:300].lower()
        asks = re.search(r"\b(?:name|called|who)\b", text)
        return bool(asks and re.search(rf"\b(?:{self._entrant}|champion|rides?)\b", text))

    def _match(self, words: str) -> tuple[str | int, int] | None:
        bare = self._bare(words)
        for key, pattern in self._patterns:
            for text in (words, bare):
                rest, count = pattern.subn(" ", text, count=1)
                if count and not self._bare(self._asides.sub(" ", rest)):
                    return key, 3 if key == "player" and "forum" in words else 2
        if re.fullmatch(rf"(?:name )?(?:{self._entrant})(?: name)?", bare):
            return "name", 2
        if re.fullmatch(rf"who (?:{self._entrant}|champion)", bare) or _WHO_RIDES.fullmatch(bare):
            return "name", 2
        if bare == "who" and re.search(r"\brides?\b", words):
            return "name", 2
        if re.fullmatch(r"(?:player|discord|reddit)(?: (?:user ?)?name| handle)?|handle", bare):
            return "player", 1
        # "Your name" and "Full name" ask for the player's own, which is not ours to publish.
        # Microsoft Forms numbers a question that is worded like a column of its own.
        is_name = bare in ("name", "name1", "name2")
        return ("name", 1) if is_name and not re.search("first|full|your", words) else None

    @staticmethod
    def _bare(words: str) -> str:
        return " ".join(word for word in words.split() if word not in _WORDING)


def find_columns(
    grids: list[Grid], file: str, layout: FileKeys, report: Report, for_orders: bool
) -> Columns | None:
    """Of the ways to read the file, takes the one whose headings we know most of."""
    matcher, orders_key = HeadingMatcher(layout), layout.reader.orders_key
    found, from_microsoft = [], False
    for grid in grids:
        tried = []
        for at, (_, cells) in enumerate(grid.lines[:_ROWS_ABOVE]):
            meanings = {n: m for n, cell in enumerate(cells) if (m := matcher.meaning(cell))}
            if (account := form_services.account_name_column(cells)) is not None:
                meanings.pop(account, None)
                from_microsoft = True
            keys = {key for key, _ in meanings.values()}
            has_orders = orders_key in keys or 1 in keys
            if (keys & {"name", "player"} and has_orders) if for_orders else "name" in keys:
                tried.append((len(keys), -at, grid, meanings))
        found += [max(tried, key=lambda one: one[:2])] if tried else []
    if not found:
        wanted = f'"{layout.reader.entrant.title()}\'s name"'
        wanted += f' and "{orders_key.title()}"' if for_orders else ""
        cause = "No row of this sheet has the headings that we need."
        remedy = f"Put headings above the columns, with {wanted}."
        if from_microsoft:
            cause += ' Microsoft Forms\' own "Name" column holds real names, and is never read.'
            remedy = f"Which column is to be read? Change the headings to have {wanted}."
        report.error(Place(file, 1), cause, remedy)
        return None
    score, at, grid, meanings = max(found, key=lambda one: one[0])
    number, headings = grid.lines[-at]
    place = Place(file, number)
    rivals = [one[2].name for one in found if one[0] == score and one[2].name]
    if len(rivals) > 1:
        cause = f"The tabs {listed(map(quoted, rivals), 'and')} look alike. The first was read."
        report.warn(place, cause, "Move the right one to the front, or delete the others.")
    rows = form_services.answers([line for line in grid.lines[1 - at :] if line[1] != headings])
    for column in meanings:
        if fold(headings[column]) == "username" and form_services.holds_addresses(rows, column):
            meanings[column] = MAIL, 1
    keys_at = _settle(meanings, headings, place, report)
    if any(meanings[column] == ("name", 1) for column in keys_at):
        others = [text for n, text in enumerate(headings) if n not in meanings]
        if rival := next(filter(matcher.asks_for_entrant, others), None):
            cause = 'The column "Name" will be published, and may hold the players\' own names.'
            heading = f'"{layout.reader.entrant.title()}\'s name"'
            report.warn(place, cause, f"If {quoted(rival)} is the one, head it {heading}.")
    if for_orders:
        wanted_keys = ("name", "player", orders_key, *range(1, 7), *LINE_HEADINGS)
        keys_at = {n: key for n, key in keys_at.items() if key in wanted_keys}
    _remark(keys_at, headings, place, layout, report)
    return Columns(keys_at, rows) if grid.is_sound(place, len(headings), report) else None


def _settle(
    meanings: dict[int, tuple[str | int, int]], headings: list[str], place: Place, report: Report
) -> dict[int, str | int]:
    keys: dict[str | int, int] = {}
    for at, (key, sure) in sorted(meanings.items(), key=lambda item: -item[1][1]):
        if key not in keys:
            keys[key] = at
        elif key != MAIL and meanings[keys[key]][1] == sure:
            both = f"{quoted(headings[keys[key]])} and {quoted(headings[at])}"
            cause = f"The columns {both} both seem to hold {_in_words(key)}."
            report.error(place, cause, "Delete one, or give it another heading.")
    return {at: key for key, at in sorted(keys.items(), key=lambda item: item[1])}


def _in_words(key: str | int) -> str:
    return f"pass {key}" if isinstance(key, int) else key


def _remark(
    keys: dict[int, str | int], headings: list[str], place: Place, layout: FileKeys, report: Report
) -> None:
    used = {at: key for at, key in keys.items() if key != MAIL}
    read = ", ".join(f"{quoted(headings[at])} as {_in_words(key)}" for at, key in used.items())
    ignored = [text for at, text in enumerate(headings) if text and at not in used]
    report.remarks.append(f"{place}: Read {read}.")
    if ignored:
        report.remarks.append(f"{place}: Ignored {listed(map(quoted, ignored), 'and')}.")
    unused = [key.name for key in layout.entry.keys if key.name not in used.values()]
    wanted = [key for key in unused if key in layout.reader.headings]
    for text in ignored:
        words = re.findall(r"\w{4,}", text[:300]) if not EMAIL.search(text[:300]) else []
        near = next((key for word in words if (key := nearest(word, wanted))), None)
        if near and "name" in used.values():
            cause = f"The column {quoted(text)} is ignored."
            report.warn(place, cause, f'If it holds the {near}, change its heading to "{near}".')
