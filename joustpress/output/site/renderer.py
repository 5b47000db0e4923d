"""Turns templates into pages, each with links that are relative to where it stands."""

from collections.abc import Callable, MutableMapping
from functools import partial
from typing import Any

from joustpress.english import counted, percent
from joustpress.formats.catalog import format_of, stage_of
from joustpress.output.site import telling
from joustpress.output.site.dice_list import places_by_hand, with_dice_listed
from joustpress.output.site.record_index import RecordIndex
from joustpress.output.site.rich_text import own_words
from joustpress.output.site.theme import Theme
from joustpress.record.rounds import Round
from joustpress.wording import addresses, notices, proof, titles
from joustpress.wording.rulebook import describe


def _menu(annals: RecordIndex) -> list[tuple[str, str]]:
    record, rules = annals.record, annals.record.rules.format
    table, tree = format_of(rules).menu(rules)
    started = [
        ("Rounds", addresses.ROUNDS),
        (table, addresses.LEADERBOARD),
        (tree, addresses.BRACKET),
        ("" if table else "Placings", addresses.LEADERBOARD),
        (annals.terms.entrants.capitalize(), addresses.ENTRANTS),
        ("Honours", addresses.HONOURS),
    ]
    always = [("Rules", addresses.RULES), ("Fairness", addresses.FAIRNESS)]
    items = [("Home", addresses.FRONT), *(started if record.rounds else ()), *always]
    return [(name, address) for name, address in items if name]


def _once_a_round(ask: Callable[[Round], object]) -> Callable[[Round], object]:
    """Each bout's page asks, and the answer looks at every bout of the round."""
    last: list[Any] = [None, None]

    def asked(played: Round) -> object:
        if played is not last[0]:
            last[:] = played, ask(played)
        return last[1]

    return asked


class PageRenderer:
    """`files` gathers the site."""

    def __init__(self, annals: RecordIndex, theme: Theme, only: str | None) -> None:
        record, game = annals.record, annals.game
        self._only = only
        self._by_hand = places_by_hand(record)
        self._has_results = any(played.bouts for played in record.rounds)
        self.files: MutableMapping[str, bytes] = {}
        # A round's pages link to few later ones, so that they need not be made again each round.
        self.last_linked = len(record.rounds)
        self._rounds = record.rounds
        self._environment = theme.environment
        # Plain functions and public data only, since a theme's templates see all of this.
        self._shared: dict[str, Any] = {
            "record": record,
            "annals": annals,
            "who": annals.who,
            "terms": annals.terms,
            "game": game.page_view(),
            "menu": _menu(annals),
            "symbols": theme.symbols(annals.terms.symbol),
            "at": {name: v for name, v in vars(addresses).items() if name.isupper()},
            "round_page": addresses.round_page,
            "pairings_page": addresses.pairings_page,
            "leaderboard_page": addresses.leaderboard_page,
            "round_title": partial(titles.round_title, game=record.game),
            "draw_title": partial(titles.draw_title, game=record.game),
            "in_sentence": titles.in_sentence,
            "stage_of": stage_of,
            "event_format": format_of(record.rules.format),
            "has_results": self._has_results,
            "counted": counted,
            "claim": _once_a_round(proof.claim),
            "assurance": proof.assurance,
            "beacon_address": proof.beacon_address,
            "proof_line": proof.from_theme,
            "proof_marks": proof.MARKS,
            "commitment_line": proof.commitment(record),
            "seal_lines": proof.seal_lines,
            "proof_lines": partial(proof.proof_lines, record),
            "describe": partial(describe, record),
            "draw_notices": partial(notices.draw_notices, record),
            "rehearsal": notices.REHEARSAL if record.rehearsal else "",
            "told": telling.told,
            "line": telling.line,
            "die": telling.die,
            "loose_die": telling.loose_die,
            "verdict": partial(telling.verdict, annals.terms),
            "percent": percent,
            "assumption": game.swing_assumes,
        }
        self._by_root: dict[str, dict[str, Any]] = {}

    def _context(self, root: str) -> dict[str, Any]:
        if root not in self._by_root:
            context = self._shared | {"root": root, "own_words": partial(own_words, root=root)}
            parts = self._environment.get_template("parts.html").make_module(context)
            self._by_root[root] = context | {"show": parts}
        return self._by_root[root]

    def names(self) -> set[str]:
        """All that every page's template is given."""
        return set(self._context(""))

    def wants(self, address: str) -> bool:
        return self._only in (None, address)

    def page(
        self,
        template: str,
        address: str,
        title: str,
        summary: str,
        *,
        under: str = "",
        picture: str = "",
        spoils: bool = True,
        **own: object,
    ) -> None:
        """`under` is the menu's item for it, and `picture` the one for link previews.

        A page that `spoils` is kept from a reader who has turned results off.
        """
        if not self.wants(address):
            return
        page = {
            "address": address,
            "title": title,
            "summary": summary,
            "under": under,
            "picture": picture or "static/preview.png",
            "spoils": spoils and self._has_results,
            "rounds": self._rounds[: self.last_linked + 1],
        }
        context = self._context("../" * address.count("/"))
        html = self._environment.get_template(template).render(context, page=page, **own)
        self.files[address] = with_dice_listed(html, self._by_hand).encode()
