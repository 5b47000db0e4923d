"""The words of blazon that we know, and a blazon cut up into them."""

import unicodedata
from typing import NamedTuple

from joustpress.output.arms.coat import COUNTERCHANGED, BlazonError


class BlazonWord(NamedTuple):
    kind: str
    meaning: str
    # As the player wrote it.
    text: str


# Each meaning is followed by its other spellings.
_VOCABULARY = {
    "tincture": (
        "or, gold, golden, yellow; argent, silver, white; gules, red, scarlet, crimson;"
        "azure, blue; vert, green; sable, black; purpure, purple, violet;"
        "tenne, tawny, orange; sanguine, dark red; murrey, maroon;"
        "celeste, bleu celeste, sky blue, light blue; cendree, grey, gray; brunatre, brown;"
        "ermine; ermines, counter ermine; erminois; pean; vair; proper;"
        f"{COUNTERCHANGED}, counter changed, countercharged"
    ),
    # These stand for a tincture that was named before.
    "same": "0, of the first, of the field; 1, of the second; 2, of the third;"
    "-1, of the last, of the same",
    "division": (
        "per pale; per fess, per fesse; per bend; per bend sinister; per chevron; per saltire;"
        "quarterly, per cross, quartered; gyronny; barry; paly; bendy; bendy sinister;"
        "chevronny, chevronelly; chequy, checky, chequered, checkered; lozengy"
    ),
    "ordinary": (
        "fess, fesse, bar, bars; pale, pallet, pallets; bend, bends, bendlet, bendlets;"
        "bend sinister, bends sinister, bendlets sinister;"
        "chevron, chevrons, chevronel, chevronels; cross; saltire; pile; pall;"
        "chief; base; bordure, border; canton"
    ),
    "line": "wavy, undy; indented; dancetty, dancette; embattled, crenellated; engrailed; invected",
    "count": "1, a, an, one; 2, two; 3, three; 4, four; 5, five; 6, six; 7, seven; 8, eight;"
    "9, nine; 10, ten",
    "place": (
        "in chief; in base; in pale; in fess, in fesse; in bend; in cross; in saltire; in orle;"
        "in canton, in dexter chief; over all, overall"
    ),
    "turn": "contourny, contourne, to sinister, facing right; inverted, reversed, upside down;"
    "combatant, respectant; addorsed",
    "posture": (
        "rampant, salient, springing, segreant, forcene, rearing; passant;"
        "guardant, gardant; displayed;"
        "naiant, swimming; couped, erased; caboshed, cabossed; erect, palewise;"
        "in splendour, in his splendour, in its splendour, in splendor; eradicated"
    ),
    "armed": "armed, langued, beaked, membered, hilted, pommelled, pommeled, barbed, seeded,"
    "attired, unguled, crined, fructed",
    "semy": "semy, seme, semee, strewn with, powdered with",
    "on": "on, upon",
    "bearing": "bearing, charged with",
    "between": "between",
    "and": "and, &, with, within, all within",
    "of": "of",
    "field": "field, shield, background",
    "party": "party, parted",
}

# Each is a drawing in templates/arms. A noun with a plain plural needs only its singular here.
CHARGES = (
    "lion, lioncel; eagle; dragon; griffin, gryphon, griffon; wolf, wolves; horse, stallion;"
    "unicorn; pegasus, pegasi; boar; stag's head, stags' heads, stag's heads, hart's head,"
    "buck's head; martlet, bird; swan; fish, fishes, luce, pike, salmon;"
    "fleur de lis, fleurs de lis, fleur de lys, fleurs de lys, de lis, de lys, lily, lilies;"
    "rose; trefoil, shamrock; tree, oak, oak tree; mullet, star, molet; crescent, moon; sun;"
    "tower, castle; sword; axe, battle axe, battleaxe; arrow; crown, coronet;"
    "chalice, cup, grail, goblet; key; anchor; horseshoe; heart; escallop, scallop, shell;"
    "cross patty, crosses patty, cross pattee, crosses pattee, cross paty, cross formy,"
    "crosses formy; cross couped, crosses couped, crosses; crosslet, cross crosslet,"
    "crosses crosslet; cross flory, crosses flory, cross fleury; cross moline, crosses moline;"
    "maltese cross, maltese crosses; lance, spear; hammer, warhammer; trident;"
    "bear; stag, hart, buck, deer; wyvern; raven, crow; boar's head, boars' heads, boar's heads;"
    "roundel, disc, circle; annulet, ring; lozenge, diamond; billet"
)
# Roundels whose name gives their tincture.
ROUNDELS = {
    "bezant": "or",
    "plate": "argent",
    "torteau": "gules",
    "hurt": "azure",
    "pomme": "vert",
    "pellet": "sable",
}


def _spellings(entries: str) -> dict[str, str]:
    groups = ([spelling.strip() for spelling in group.split(",")] for group in entries.split(";"))
    return {spelling: group[0] for group in groups for spelling in group}


def _phrases() -> dict[str, tuple[str, str]]:
    charges = _spellings(CHARGES) | {name: name for name in ROUNDELS} | {"torteaux": "torteau"}
    phrases = {
        spelling + plural: ("charge", meaning)
        for spelling, meaning in charges.items()
        for plural in ("s", "")
    }
    for kind, entries in _VOCABULARY.items():
        found = _spellings(entries).items()
        # The numbers of "same" are meanings only.
        phrases |= {s: (kind, meaning) for s, meaning in found if kind != "same" or s != meaning}
    return phrases


PHRASES = _phrases()
_LONGEST = max(len(phrase.split()) for phrase in PHRASES)
_PUNCTUATION = str.maketrans(",.;:-–’", "      '")


def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(blazon: str) -> list[BlazonWord]:
    """The longest phrase wins, so that "per bend sinister" is one word."""
    written = blazon.translate(_PUNCTUATION).split()
    plain = [_plain(word) for word in written]
    words, at = [], 0
    while at < len(plain):
        for end in range(min(at + _LONGEST, len(plain)), at, -1):
            if known := PHRASES.get(" ".join(plain[at:end])):
                words.append(BlazonWord(*known, " ".join(written[at:end])))
                at = end
                break
        else:
            raise BlazonError(_unknown(written[at], plain[at : at + 2]))
    return words


def _unknown(word: str, plain: list[str]) -> str:
    from difflib import get_close_matches

    # A word such as "per" is known only with the next, which is then the likelier fault.
    opens_phrase = any(phrase.startswith(f"{plain[0]} ") for phrase in PHRASES)
    if opens_phrase and len(plain) == 2 and plain[1] not in ("and", "or"):
        word = f"{word} {plain[1]}"
    near = get_close_matches(_plain(word[:40]), PHRASES, n=1, cutoff=0.88)
    return f'We cannot draw "{word[:40]}".' + (f' Did you mean "{near[0]}"?' if near else "")
