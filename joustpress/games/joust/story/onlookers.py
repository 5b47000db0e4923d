"""Two people in the crowd who come every day: an old hand, and a child who follows one knight."""

from joustpress.games.joust.story.day import Day
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.occasion import names_in, new_name
from joustpress.output.story.prose import Paragraph
from joustpress.output.story.scene import NOBODY, Scene
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout
from joustpress.record.whole import Record


class Onlookers:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._scene: Scene | None = None
        self._favourite: int | None = None
        self._faithful = True

    def scene(self, then: Record) -> Scene:
        """The words {veteran} and {child}."""
        if self._scene is None:
            veteran, child = (
                new_name(self._dealer, who, names_in(then)) for who in ("veteran", "child")
            )
            self._scene = NOBODY.plus(veteran=veteran, child=child)
        return self._scene

    def choose(self, day: Day, field: list[int]) -> Paragraph:
        """The child takes up one of these knights, unless the favourite is among them."""
        field = [one for one in field if one not in (STAND_IN, DEFENDER)]
        if self._favourite in field or len(field) < 2:
            return ()
        old = self._favourite
        self._favourite = field[self._dealer.pick(f"favourite/{day.played.number}", len(field))]
        if old is None:
            return self._dealer.say("child-chooses", day.knight(self._favourite))
        self._faithful = False
        return self._dealer.say("child-changes", day.pair(self._favourite, old))

    def watch(self, bout: Bout, scenes: dict[int, Scene]) -> Paragraph:
        if self._favourite not in scenes or bout.winner is None or not bout.passes:
            return ()
        scene = scenes[self._favourite]
        return self._dealer.say(
            "child-watches", scene.given({"won": bout.winner == self._favourite})
        )

    def farewell(self, day: Day, champion: int) -> Paragraph:
        if self._favourite is None:
            return ()
        truths = {"won": champion == self._favourite, "faithful": self._faithful}
        return self._dealer.say("child-parts", day.knight(self._favourite).given(truths))
