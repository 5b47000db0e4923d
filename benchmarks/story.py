"""How much the story echoes, and how long it is. Run it from the root: python benchmarks/story.py

A sentence is what a reader meets between two full stops. Its dice are taken out, and all that
differs only with the knight is masked: names, users' text, ladies, numbers and pronouns.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, permutations
from pathlib import Path
from statistics import mean
from time import process_time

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
    plain,
)
from joustpress.reading.tourney_file import read_tourney
from joustpress.tourney import Tourney

# So many words running make an echo.
RUN = 5

_NUMBER = (
    r"\d+|no(?:ne)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
    r"|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|\d+\w\w"
)
_MASKS = (
    (re.compile(r"lady \w+|(?:the )?@"), "@"),
    (re.compile(rf"\b(?:{_NUMBER})\b"), "#"),
    (re.compile(r"\b(?:he|she|they|him|her|them|his|their|himself|herself|themself)\b"), "%"),
)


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


def _runs(sentence: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[\w'@#%-]+", sentence)
    return {tuple(words[at : at + RUN]) for at in range(len(words) - RUN + 1)}


def echoing(found: list[str], earlier: Iterable[str]) -> float:
    """The percentage of those sentences that share five words running with an earlier one."""
    heard = {run for sentence in earlier for run in _runs(sentence)}
    return 100 * mean(not heard.isdisjoint(_runs(sentence)) for sentence in found)


def words_in_jousts(told: RoundStory) -> int:
    """Names count as they are printed. Dice do not count."""
    passages = (
        passage
        for bout in told.bouts
        for passage in (bout.opening, *(ridden.told for ridden in bout.passes), bout.closing)
    )
    bare = (
        plain(tuple(span for span in paragraph if not isinstance(span, Throws)))
        for passage in passages
        for paragraph in passage
    )
    return sum(len(re.findall(r"\w[\w'-]*", text)) for text in bare)


def league_of(tourney: Tourney, knights: int) -> Tourney:
    """The field cut down to that size, or filled up with its own knights under other names."""
    again = (
        replace(entry, name=f"Sir Extra{number}", colour=replace(entry.colour, short=""))
        for number, entry in enumerate(cycle(tourney.entries))
    )
    return replace(tourney, entries=tuple(islice(chain(tourney.entries, again), knights)))


def _row(measure: str, figures: Sequence[float], unit: str = "%") -> None:
    print(f"{measure:<66} mean {mean(figures):7.1f}{unit}, worst {max(figures):7.1f}{unit}")


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--knights", type=int, default=20)
    parser.add_argument("--list", action="store_true", help="list the phrases that never fired")
    asked = parser.parse_args(arguments)
    tourney = league_of(read_tourney(TOURNEYS / "leaderboard.yaml"), asked.knights)
    last = tourney.rules.format.league_rounds
    echoes, finals, words, repeats, seconds = [], [], [], [], []
    uses: Counter[str] = Counter()
    for seed in range(1, asked.seeds + 1):
        record = play_whole(replace(tourney, seed=f"story-{seed}"))
        started = process_time()
        dealer = Dealer(phrasebook(record.game, tourney.look), record.commitment)
        story = tell_with(record, dealer)
        seconds.append(process_time() - started)
        by_round = [list(of_round(told)) for told in story]
        echoes.append(echoing(by_round[last], chain(*by_round[:last])))
        finals.append(by_round[-1])
        words += map(words_in_jousts, story[1 : last + 1])
        repeats.append(100 - distinct(list(chain(*by_round))))
        for one in dealer.phrases():
            uses[f"{Path(one.place.file).name}:{one.place.line}: {one.text}"] += one.uses
    print(f"A league of {asked.knights} knights, on {asked.seeds} seeds")
    _row(f"Round {last}'s sentences that share five words with earlier rounds", echoes)
    if len(finals) > 1:
        shared = [echoing(one, other) for one, other in permutations(finals, 2)]
        _row("A final's sentences that share five words with another seed's", shared)
    _row("Words of prose in a league round's jousts", words, " ")
    _row("Sentences that are said twice in a tourney", repeats)
    _row("Milliseconds to tell a tourney", [1000 * one for one in seconds], " ")
    idle = [phrase for phrase, count in uses.items() if not count]
    print(f"Phrases that never fired: {len(idle)} of {len(uses)}")
    print(*idle if asked.list else ["Add --list to see each."], sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
