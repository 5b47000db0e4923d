"""The pages that speak of the whole event, and each entrant's own."""

from collections import Counter
from collections.abc import Callable, Mapping

from joustpress.english import counted
from joustpress.formats.catalog import format_of
from joustpress.output.game_output import honours
from joustpress.output.round_view import Meeting
from joustpress.output.site.bracket import WIDEST, bracket_of
from joustpress.output.site.fates import Fate, places
from joustpress.output.site.headline import headline
from joustpress.output.site.luck import luck_of, tallies_of
from joustpress.output.site.rank_chart import rank_chart
from joustpress.output.site.record_index import RecordIndex
from joustpress.output.site.renderer import PageRenderer
from joustpress.record.rounds import Round
from joustpress.wording import addresses
from joustpress.wording.rulebook import MEANINGS, SOURCES, describe, entry_form, rules_in_force
from joustpress.wording.standings import Cut, ruling_note
from joustpress.wording.titles import in_sentence, round_title


def print_all(press: PageRenderer, annals: RecordIndex, fates: Mapping[int, Fate]) -> None:
    record, terms = annals.record, annals.terms
    _print_front(press, annals)
    if record.rounds:
        summary = "Every round so far, the newest first."
        press.page("rounds.html", addresses.ROUNDS, "Rounds", summary, spoils=False)
    _print_tables(press, annals, fates)
    _print_entrants(press, annals, fates)
    press.page(
        "honours.html",
        addresses.HONOURS,
        "Honours",
        "The best of the tourney, and how the dice have fallen.",
        honours=honours(record),
        tallies=tallies_of(record),
    )
    press.page(
        "rules.html",
        addresses.RULES,
        "The rules in force",
        f"How each {terms.bout} is decided, and where each rule comes from.",
        sections=rules_in_force(record),
        spoils=False,
        sources=SOURCES,
        meanings=MEANINGS,
        balance=annals.game.balance() if press.wants(addresses.RULES) else (),
        method=annals.game.balance_method,
    )
    summary = "Each commitment, seal, beacon and digest, to compare with the forum thread."
    press.page("fairness.html", addresses.FAIRNESS, "Were the dice fair?", summary, spoils=False)


def _print_front(press: PageRenderer, annals: RecordIndex) -> None:
    record, news = annals.record, headline(annals)
    last = record.rounds[-1] if record.rounds else None
    picture = record.champion and annals.who[record.champion].picture
    press.page(
        "front.html",
        addresses.FRONT,
        record.billing.title,
        news.summary,
        picture=picture or "",
        news=news,
        last=last,
        upset=annals.views[-1].upset if last else None,
        rows=annals.views[annals.league[-1].number].table if annals.league else [],
        entry_form=entry_form(record),
    )


def print_leaderboard(
    press: PageRenderer, annals: RecordIndex, played: Round | None, address: str
) -> None:
    after = f" after {in_sentence(round_title(played, annals.record.game))}" if played else ""
    press.page(
        "leaderboard.html",
        address,
        "Leaderboard" + after * (address != addresses.LEADERBOARD),
        f"Points, ranks and tie-breaks{after}.",
        under="Leaderboard",
        played=played,
        rows=annals.views[played.number].table if played else [],
        chart=rank_chart(annals, played) if played else None,
    )


def _print_tables(press: PageRenderer, annals: RecordIndex, fates: Mapping[int, Fate]) -> None:
    """Posts link to the leaderboard and the bracket, so every event has both pages."""
    format_ = format_of(annals.record.rules.format)
    if format_.scores:
        latest = annals.league[-1] if annals.league else None
        print_leaderboard(press, annals, latest, addresses.LEADERBOARD)
    else:
        summary = f"How far each {annals.terms.entrant} has got."
        ranks = places(fates)
        press.page(
            "placings.html",
            addresses.LEADERBOARD,
            format_.table_title,
            summary,
            fates=fates,
            places=ranks,
            sharing=Counter(ranks.values()),
        )
    if format_.has_defender:
        summary = "The winners' challenges, one by one."
        press.page("tableaux.html", addresses.BRACKET, format_.tree_title, summary)
    else:
        cut = annals.views[annals.league[-1].number].cut if annals.league else Cut([], [], 0)
        press.page(
            "bracket.html",
            addresses.BRACKET,
            format_.tree_title,
            "Who meets whom on the way to the final.",
            tree=bracket_of(annals),
            widest=WIDEST,
            hopefuls=annals.careers(cut.through),
            cut=cut,
        )


def _print_entrants(press: PageRenderer, annals: RecordIndex, fates: Mapping[int, Fate]) -> None:
    terms = annals.terms
    summary = f"{counted(len(annals.field), terms.entrant, terms.entrants)} and their arms."
    press.page(
        "entrants.html", addresses.ENTRANTS, "The roll of arms", summary, spoils=False, fates=fates
    )
    waiting: dict[tuple[str, str], str] = {}

    def card(macro: Callable[..., str], meeting: Meeting, caption: str) -> str:
        """A bout's card is the same on both sides' pages, so it is made for the first."""
        if (key := (meeting.mark, caption)) in waiting:
            return waiting.pop(key)
        return waiting.setdefault(key, macro(meeting, caption, note=False))

    for number, career in annals.who.items():
        fate = fates[number].words if number in fates else ""
        results = f"Won {career.wins}, lost {career.losses}" if career.fought else ""
        said = (describe(annals.record, career.entrant), fate, results)
        press.page(
            "entrant.html",
            career.address,
            career.name,
            " ".join(f"{words}." for words in said if words),
            under=terms.entrants.capitalize(),
            picture=career.picture,
            career=career,
            fate=fate,
            card=card,
            luck=luck_of(career),
            rulings=[
                (played, ruling_note(made.points))
                for played in annals.league
                for made in played.adjustments
                if made.id == number and made.points
            ],
        )
