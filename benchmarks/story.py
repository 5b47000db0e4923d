"""How seldom the story repeats itself. Run it from the root: python benchmarks/story.py

A sentence is what a reader meets between two full stops. Its dice are taken out, and all that
differs only with the knight is masked: names, users' text, ladies, numbers and pronouns.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from joustpress.bundled import TOURNEYS
from joustpress.event.playing.event import play_whole
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.narrator import tell_with
from joustpress.output.story.phrasebook import phrasebook
from joustpress.output.story.prose import (
    BoutStory,
    Name,
    Paragraph,
    Quoted,
    RoundStory,
    Span,
    Throws,
)
from joustpress.reading.tourney_file import read_tourney

# A reader may remember a phrase with this many words of its own.
LONG = 5

_NUMBER = (
    r"\d+|no(?:ne)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
    r"|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|\d+\w\w"
)
_MASKS = (
    (re.compile(r"lady \w+|(?:the )?@"), "@"),
    (re.compile(rf"\b(?:{_NUMBER})\b"), "#"),
    (re.compile(r"\b(?:he|she|they|him|her|them|his|their|himself|herself|themself)\b"), "%"),
)


def _own_words(phrase: str) -> int:
    return len(re.findall(r"[\w'-]+", re.sub(r"\{.*?\}|<.*?>|\[.*?\]", "", phrase)))


def _masked(span: Span) -> str:
    if isinstance(span, Throws):
        return "\0"
    if isinstance(span, Name | Quoted):
        return "@"
    return span if isinstance(span, str) else span.text


def sentences(paragraph: Paragraph) -> list[str]:
    text = "".join(map(_masked, paragraph)).replace(" \0", "").lower()
    for pattern, mask in _MASKS:
        text = pattern.sub(mask, text)
    return re.split(r"(?<=[.!?]) ", text)


def of_bout(bout: BoutStory) -> list[str]:
    told = (paragraph for ridden in bout.passes for paragraph in ridden.told)
    return [one for each in (*bout.opening, *told, *bout.closing) for one in sentences(each)]


def of_round(told: RoundStory) -> Iterator[str]:
    for paragraph in (*told.opening, *told.presentations.values(), *told.closing):
        yield from sentences(paragraph)
    for bout in told.bouts:
        yield from of_bout(bout)


def distinct(found: list[str]) -> float:
    return 100 * len(set(found)) / len(found)


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=TOURNEYS / "leaderboard.yaml")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--list", action="store_true", help="list the phrases that never fired")
    asked = parser.parse_args(arguments)
    tourney = read_tourney(asked.file)
    twice, most = 0, 0
    rounds, wholes, lengths, returns = [], [], [], []
    uses: Counter[str] = Counter()
    for seed in range(1, asked.seeds + 1):
        record = play_whole(replace(tourney, seed=f"story-{seed}"))
        dealer = Dealer(phrasebook(record.game, tourney.look), record.commitment)
        story = tell_with(record, dealer)
        jousts = [of_bout(bout) for told in story for bout in told.bouts]
        twice += sum(len(joust) - len(set(joust)) for joust in jousts)
        by_round = [list(of_round(told)) for told in story]
        rounds += map(distinct, by_round)
        wholes.append(distinct([one for found in by_round for one in found]))
        lengths.append(sum(map(len, by_round)))
        long = [p.uses for p in dealer.phrases() if p.uses and _own_words(p.text) >= LONG]
        returns.append(mean(long))
        most = max(most, *long)
        for phrase in dealer.phrases():
            uses[f"{Path(phrase.place.file).name}:{phrase.place.line}: {phrase.text}"] += (
                phrase.uses
            )
    idle = [phrase for phrase, count in uses.items() if not count]
    print(f"{asked.file.name}, {asked.seeds} seeds, {mean(lengths):.0f} sentences a tourney")
    print(f"Sentences repeated within a joust: {twice}")
    print(f"Distinct in a round:   mean {mean(rounds):.1f}%, worst {min(rounds):.1f}%")
    print(f"Distinct in a tourney: mean {mean(wholes):.1f}%, worst {min(wholes):.1f}%")
    print(f"Uses of a phrase of {LONG} words or more: mean {mean(returns):.1f}, most {most}")
    print(f"Phrases that never fired: {len(idle)} of {len(uses)}")
    if asked.list:
        print(*idle, sep="\n")
    else:
        files = Counter(phrase.partition(":")[0] for phrase in idle)
        print(*(f"  {name}: {count}" for name, count in sorted(files.items())), sep="\n")
        print("Add --list to see each.")


if __name__ == "__main__":
    main(sys.argv[1:])
