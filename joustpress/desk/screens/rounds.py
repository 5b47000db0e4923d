"""Round: the orders read back, the press that plays them, and each round's post."""

from flask import Blueprint, abort, request

from joustpress.desk.visit import REFUSED, Answer, go, show, typed, visit
from joustpress.desk.wording import by_field
from joustpress.event.playing.by_hand import NotPlayable
from joustpress.operations import custody, history, previewing, rounds
from joustpress.output.round_view import as_published
from joustpress.problems import BadInput
from joustpress.wording import proof
from joustpress.wording.notices import smaller_cut
from joustpress.wording.titles import draw_title, in_sentence, round_title

screen = Blueprint("rounds", __name__, url_prefix="/events/<event>")


@screen.get("/round")
def coming() -> Answer:
    here = visit()
    if here.record.finished and not here.state.unpublished:
        return go("rounds.played", number=len(here.record.rounds) - 1)
    return _read_back(request.args.get("beacon", "").strip())


def _read_back(beacon: str, problems: dict[str, str] | None = None) -> Answer:
    here, prepared = visit(), None
    seal = here.seal
    waiting = seal and not (beacon or here.tourney.plan(seal.round).beacon)
    if here.state.unpublished or not (waiting or here.state.phase == "too_few"):
        try:
            prepared = rounds.prepare_round(here.tourney, here.out, beacon or None)
        except NotPlayable as bad:
            problems = by_field(bad, otherwise="by_hand")
        except BadInput as bad:
            if not beacon:
                raise
            problems = by_field(bad, otherwise="beacon")
    page = show(
        "coming.html",
        prepared=prepared,
        beacon=beacon,
        has_later=len(here.played.rounds) < here.last_round,
        proof=proof,
        smaller_cut=smaller_cut,
        problems=problems or {},
        titles=_titles(),
        given_away=custody.custody_of(here.file).given_away,
        numbers={one.entry.name: one.entrant.id for one in here.field},
    )
    return (page, REFUSED) if problems else page


def _titles() -> list[str]:
    record = visit().record
    return [round_title(one, record.game) for one in record.rounds]


@screen.post("/round")
def play() -> Answer:
    here, token, beacon = visit(), typed("token"), typed("beacon")
    if custody.custody_of(here.file).given_away and not typed("sure"):
        return _read_back(beacon, {"sure": "Tick this to play from this copy."})
    before, draw = len(here.played.rounds), here.played.next_draw
    title = draw_title(draw, here.tourney.game) if draw else here.terms.parade
    try:
        with history.remembered(
            here.file, f"Played {in_sentence(title) if before else f'the {title}'}"
        ):
            site = rounds.commit_round(here.file, here.out, token, beacon or None)
    except BadInput as bad:
        meant = token.partition("-")[0]
        # A second press, or a second tab: the round that he asked for is there to be seen.
        if meant.isdecimal() and int(meant) < before:
            return go("rounds.played", number=int(meant), said="played-already")
        return _read_back(beacon, by_field(bad))
    custody.take_back(here.file)
    here.keep_written(site)
    return go("rounds.played", number=len(site.record.rounds) - 1)


@screen.get("/round/<int:number>")
def played(number: int) -> Answer:
    here = visit()
    record = here.record
    if number >= len(record.rounds):
        abort(404)
    site = here.just_written(number)
    return show(
        "played.html",
        view=as_published(record, number),
        posts=site.posts if site else previewing.posts_of_round(here.live, record, number),
        titles=_titles(),
        warnings=[one for one in site.warnings if one.place.file] if site else [],
        latest=number == len(record.rounds) - 1,
        backed_up=custody.is_saved(here.file, rounds_only=True),
    )
