"""What phrases may say of a knight: his origin, Virtue, vow, favour and team."""

from joustpress.games.joust.recorded import gift_of, joust_rules, kind_of, profile_of
from joustpress.games.joust.rules.events import Cause
from joustpress.games.joust.rules.virtues import ORIGINS, VIRTUES
from joustpress.games.joust.story.gifts import Gifts
from joustpress.output.story.cast import cast_of, named, quoted
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.devices import Devices
from joustpress.output.story.occasion import names_in, new_name
from joustpress.output.story.pronouns import with_pronouns
from joustpress.output.story.prose import Name, Paragraph, Throw
from joustpress.output.story.scene import Scene, Words
from joustpress.record.bouts import DEFENDER, STAND_IN, Bout, Roll
from joustpress.record.whole import Entrant, Record


def fact_for(kind: str, key: str) -> str:
    """The fact that a guard asks for, such as `origin-high-elf`."""
    return f"{kind}-{key.lower().replace(' ', '-')}"


def _with_article(knight: Entrant) -> Paragraph | None:
    """A name such as The Red Knight, which has its capital only where a sentence starts."""
    article, _, rest = knight.name.partition(" ")
    return ("the ", Name(knight.id, rest)) if article == "The" and rest else None


def _subject(knight: Entrant, scene: Scene) -> Words:
    """What opens a second sentence about him. "They" could be taken for his trumpeters."""
    subject, owner = ("name", "name's") if knight.colour.pronouns == "they" else ("he", "his")
    return {"subject": scene.words[subject], "subject's": scene.words[owner]}


class Knights:
    """The field as it stands. A lady who has given a favour keeps her name from round to round."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._ladies: dict[int, Paragraph] = {}
        self._entrants: tuple[Entrant, ...] = ()
        self._scenes: dict[int, Scene] = {}

    def admit(self, then: Record) -> None:
        self._then, self._rules = then, joust_rules(then.rules)
        if then.entrants != self._entrants:
            self._entrants = then.entrants
            self._taken = names_in(then)
            cast, self._devices = cast_of(then), Devices(then)
            self._scenes = {one.id: self._scene_of(one, cast[one.id]) for one in then.entrants}

    def __getitem__(self, entrant: int) -> Scene:
        return self._scenes[entrant]

    def with_pronouns(self, sentences: list[Paragraph], bout: Bout) -> list[Paragraph]:
        pronouns = {one: self._then.by_id[one].colour.pronouns for one in bout.sides}
        return with_pronouns(sentences, pronouns, self._dealer.book.bystanders)

    def gift(self, cause: Cause) -> Paragraph:
        name = quoted(gift_of(self._rules, cause).name)
        forms = {"virtue": ("the Virtue of ", *name), "favour": ("the ", *name)}
        return forms.get(cause.source, (*name, " schooling"))

    def boon(self, cause: Cause) -> Paragraph:
        """A gift's name, to follow an article or its owner's name."""
        name = quoted(gift_of(self._rules, cause).name)
        forms = {"virtue": ("Virtue of ", *name), "origin": (*name, " schooling")}
        return forms.get(cause.source, name)

    def facts_of(self, kind: str, cause: Cause) -> list[str]:
        """As in `by-duty`. None for a favour or a changed gift, of which our phrases are untrue."""
        return (
            [fact_for(kind, cause.key)]
            if cause.source != "favour" and self._known_as(cause)
            else []
        )

    def hinders(self, cause: Cause) -> bool:
        """Can it make his own attack worse? Then the story does not say that it helped."""
        effects = gift_of(self._rules, cause).effects
        return any(one.kind in ("ws", "strength", "to_hit") and one.value < 0 for one in effects)

    def gifts_in(self, bout: Bout) -> Gifts:
        return Gifts(self._rules, bout, [profile_of(self._then.by_id[one]) for one in bout.sides])

    def throw(self, rolls: tuple[Roll, ...]) -> tuple[Throw, ...]:
        """A roll and its re-roll; nothing if no die was rolled."""
        if not rolls:
            return ()
        last, reason = rolls[-1], ""
        if last.reroll == "favour" and last.by is not None:
            reason = self._then.by_id[last.by].favour
        elif last.reroll:
            reason = gift_of(self._rules, Cause.read(last.causes[-1])).name.removeprefix("the ")
        return (Throw("first strike" if kind_of(last) == "first" else last.kind, rolls, reason),)

    def _scene_of(self, knight: Entrant, scene: Scene) -> Scene:
        profile = profile_of(knight)
        origin = Cause("origin", profile.origin)
        virtue = Cause("virtue", profile.virtue) if profile.virtue else None
        favoured, vow = knight.favour != "none", knight.colour.vow
        teams = self._then.rules.format.team_names
        return scene.plus(
            self._known_as(origin),
            self._known_as(virtue) if virtue else "",
            fact_for("vow", vow) if vow else "",
            fact_for("favour", knight.favour) if favoured else "",
            "charm" if self._rules.favour(knight.favour).effects else "",
            "keepsake" if favoured and not self._rules.favours.get(knight.favour) else "",
            {STAND_IN: "spare", DEFENDER: "defender"}.get(knight.id, "entrant"),
            origin=quoted(gift_of(self._rules, origin).name),
            virtue=self.gift(virtue) if virtue else None,
            favour=quoted(knight.favour) if favoured else None,
            lady=self._lady(knight) if favoured else None,
            team=None if knight.team is None else named(teams[knight.team]),
            full=_with_article(knight),
            **_subject(knight, scene),
            **self._devices.of(knight),
        )

    def _known_as(self, gift: Cause) -> str:
        """A built-in gift whose rules were changed gets no fact: its phrases would be untrue."""
        built_in = gift.key in (VIRTUES if gift.source == "virtue" else ORIGINS)
        known = self._rules.virtues if gift.source == "virtue" else self._rules.origins
        changed = known[gift.key].source == "own" and gift.key != "bretonnian"
        return "" if built_in and changed else fact_for(gift.source, gift.key)

    def _lady(self, knight: Entrant) -> Paragraph:
        if knight.colour.lady:
            # "Lady Maud, his aunt" could take neither a verb nor an 's.
            return named(knight.colour.lady.partition(",")[0])
        if knight.id not in self._ladies:
            self._ladies[knight.id] = new_name(self._dealer, "lady", self._taken)
        return self._ladies[knight.id]
