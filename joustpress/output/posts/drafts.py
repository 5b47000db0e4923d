"""Each kind of post, laid out and named.

Names start with the round's number, and within it sort as call, changes, orders, then the
round itself.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from joustpress.formats.catalog import stage_of
from joustpress.output.game_output import honours
from joustpress.output.posts.layout import PostLayout
from joustpress.output.posts.parts import Draft
from joustpress.output.posts.round_facts import RoundFacts, draw_facts, proof_facts
from joustpress.output.round_view import RoundView, as_it_stands, as_published
from joustpress.output.story.prose import Story
from joustpress.record.rounds import Seal
from joustpress.record.whole import Record
from joustpress.registry import terms_of
from joustpress.tourney import ThemeFiles
from joustpress.wording import addresses, proof
from joustpress.wording.notices import interim_notices, no_final
from joustpress.wording.rulebook import MEANINGS, SOURCES, describe, entry_form, rules_in_force
from joustpress.wording.titles import draw_title, in_sentence


def round_stem(view: RoundView) -> str:
    number, slug = view.played.number, view.title.slug
    return f"{number:02}-{f'round-{slug}' if number else slug}"


class Drafter:
    def __init__(self, record: Record, look: ThemeFiles) -> None:
        self._record = record
        self._layout = PostLayout(look)

    def _draft(
        self, template: str, stem: str, title: str, number: int | None, /, **facts: object
    ) -> Draft:
        record = self._record
        blocks = self._layout.blocks(template, record, **facts)
        return Draft(stem, record.billing.title, title, number, record.rehearsal, blocks)

    def of_round(self, story: Story, number: int) -> Iterator[Draft]:
        """Those of its seals, then its own."""
        played = self._record.rounds[number]
        yield from self._seals((played.amendments[0].was if played.amendments else played).seals)
        yield self.round(story, number)

    def since_last_round(self) -> Iterator[Draft]:
        if self._record.interim:
            yield self.changes()
        yield from self._seals(self._record.next_seals)
        if self._record.finished:
            yield self.honours()

    def _seals(self, seals: tuple[Seal, ...]) -> Iterator[Draft]:
        """Each as it was announced, whatever became of it."""
        for count, seal in enumerate(seals):
            yield self.seal((*seals[:count], replace(seal, fate="stands", reason="")))
            if seal.fate == "abandoned":
                yield self.seal(seals[: count + 1])

    def call(self) -> Draft:
        # An upgrade in mid-event leaves the call as it was posted.
        unplayed = replace(self._record, entrants=(), rounds=(), seed=None, champion=None)
        revision = self._record.rounds[0].revision if self._record.rounds else None
        sections, form = rules_in_force(unplayed, revision), entry_form(unplayed)
        used = {rule.source for section in sections for rule in section.rules}
        return self._draft(
            "call",
            "00-call",
            "Call for entries",
            None,
            sections=sections,
            marks=SOURCES,
            meanings={source: MEANINGS[source] for source in SOURCES if source in used},
            form=form,
            blank_form="\n".join(f"{name}:" for name, _ in form),
        )

    def seal(self, seals: tuple[Seal, ...]) -> Draft:
        *earlier, seal = seals
        draw = self._record.rounds[seal.round - 1].next_draw if seal.round else None
        parade = terms_of(self._record.game).parade
        what = in_sentence(draw_title(draw, self._record.game)) if draw else f"the {parade}"
        abandoned = seal.fate == "abandoned"
        return self._draft(
            "seal",
            f"{seal.round:02}-orders-{len(seals):02}-{'unsealed' if abandoned else 'sealed'}",
            f"The seal for {what}{' is abandoned' if abandoned else ''}",
            None,
            seal=seal,
            what=what,
            abandoned=abandoned,
            when=proof.when(seal),
            source=proof.beacon_source(seal),
            beacon_address=proof.beacon_address(seal),
            earlier=proof.seal_lines(tuple(earlier)),
            **proof_facts([proof.value("seal", seal.hash), proof.commitment(self._record)]),
        )

    def changes(self) -> Draft:
        """The notice that the coming round's draw has changed."""
        record, number = self._record, len(self._record.rounds)
        view = as_it_stands(record)
        assert view.draw is not None
        return self._draft(
            "changes",
            f"{number:02}-changes",
            f"Changes for {draw_title(view.draw, record.game).in_sentence}",
            None,
            notices=interim_notices(record),
            newcomers=[
                (one.name, describe(record, one), one.colour.player, view.game.roster(one))
                for one in record.field
                if one.listed == number
            ],
            draw=draw_facts(view),
            takes_orders=stage_of(view.draw).takes_orders and not record.coming_seal,
        )

    def round(self, story: Story, number: int, brief: bool = False) -> Draft:
        view = as_published(self._record, number)
        facts = RoundFacts(view, story[number]).all()
        return self._draft("round", round_stem(view), view.title, number, brief=brief, **facts)

    def honours(self) -> Draft:
        record = self._record
        last = record.rounds[-1]
        champion = None if record.champion is None else record.by_id[record.champion]
        values = [proof.commitment(record), proof.ProofLine("Last digest", last.digest)]
        return self._draft(
            "honours",
            f"{len(record.rounds):02}-honours",
            "The honours",
            None,
            champion=champion,
            no_final=no_final(record),
            defender=record.by_id[last.bouts[-1].sides[1]].name
            if stage_of(last).is_challenge and last.bouts
            else "",
            honours=[
                (honour, [record.by_id[entrant].name for entrant in honour.entrants])
                for honour in honours(record)
            ],
            record_file=addresses.RECORD,
            **proof_facts(([proof.value("seed", record.seed)] if record.seed else []) + values),
        )

    def reminder(self, title: str, names: Sequence[str], deadline: str) -> Draft:
        heading = f"A reminder for {in_sentence(title)}"
        facts = {"what": in_sentence(title), "names": names, "deadline": deadline}
        return self._draft("reminder", "reminder", heading, None, **facts)

    def receipt(self, title: str, name: str, words: str) -> Draft:
        heading = f"Your orders for {in_sentence(title)}"
        facts = {"what": in_sentence(title), "name": name, "words": words}
        return self._draft("receipt", "receipt", heading, None, **facts)
