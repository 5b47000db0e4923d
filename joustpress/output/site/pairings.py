"""Each round's page of who met whom, which leads to the replays and shows no result."""

from typing import NamedTuple

from joustpress.formats.catalog import stage_of
from joustpress.output.round_view import Career
from joustpress.output.site.record_index import RecordIndex
from joustpress.output.site.renderer import PageRenderer
from joustpress.record.rounds import Round
from joustpress.wording import addresses
from joustpress.wording.titles import pairing_title, round_title


class Listing(NamedTuple):
    title: str
    sides: list[Career]
    # Where its replay starts, and that bout's mark. Neither, if there is nothing to replay.
    address: str = ""
    mark: str = ""


def print_pairings(press: PageRenderer, annals: RecordIndex, played: Round) -> None:
    if not played.bouts:
        return
    press.page(
        "pairings.html",
        addresses.pairings_page(played.number),
        f"{round_title(played, annals.record.game)}: who meets whom",
        f"Replay any {annals.terms.bout} without seeing its result first.",
        under="Rounds",
        spoils=False,
        played=played,
        in_turn=stage_of(played).is_challenge,
        listings=_listings(annals, played),
    )


def _listings(annals: RecordIndex, played: Round) -> list[Listing]:
    # A second meeting would tell that the first was drawn.
    meetings = annals.meetings[played.number]
    firsts = {one.pairing.number: one for one in meetings if one.bout.ride == 1}
    listings = []
    for pairing in played.pairings:
        title = pairing_title(played, pairing, annals.record.game)
        sides, first = annals.careers(pairing.sides), firsts.get(pairing.number)
        if stage_of(played).is_challenge:
            # Challenges stop at the one that wins, so all must look alike.
            listings.append(Listing(title, sides, meetings[0].address))
        elif first:
            listings.append(
                Listing(title, annals.careers(first.bout.sides), first.address, first.mark)
            )
        else:
            listings.append(Listing(f"{title}: did not meet", sides))
    stage = stage_of(played)
    return listings + [
        Listing(stage.bye_label([one]), [one]) for one in annals.careers(played.byes)
    ]
