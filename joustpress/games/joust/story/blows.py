"""One strike in words: the attack, the armour, the seat."""

from itertools import groupby

from joustpress.english import ordinal
from joustpress.games.joust.rules.events import Cause, EventKind
from joustpress.games.joust.story.knights import Knights
from joustpress.games.joust.story.strikes import StrikeEvents
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.prose import Paragraph, Throw
from joustpress.output.story.scene import Scene
from joustpress.output.story.sentences import number
from joustpress.record.bouts import Roll

_ATTACK: tuple[EventKind, ...] = ("auto_hit", "hit", "crest", "wound", "cannot_wound")
DEFENCE: tuple[EventKind, ...] = ("save", "no_save", "seat", "firm_seat")
# An organiser who has phrases of his own for one of these has every pass told with them.
TOLD_IN_FULL = ("strike", "saved", "wounded", "shaken", "unhorsed", "knocked-out")


def _manner(roll: Roll) -> list[str]:
    """How a die fell, as in `hit-near`."""
    assert roll.need is not None
    if roll.passed:
        how = "just" if roll.value == roll.need else "six" if roll.value == 6 else "fair"
    else:
        how = "fumble" if roll.value == 1 else "near" if roll.value == roll.need - 1 else "wide"
    facts = [f"{roll.kind}-{how}"]
    if roll.reroll:
        facts.append(f"{roll.kind}-again" if roll.passed else f"{roll.kind}-in-vain")
    return facts


class Blows:
    """Tells the strikes of one bout, and counts favours as they are spent."""

    def __init__(self, dealer: Dealer, knights: Knights, rerolls: dict[int, int]) -> None:
        self._dealer, self._say = dealer, dealer.say
        self._knights = knights
        self._rerolls = rerolls
        # Those whose lady has been named in this joust.
        self._thanked: set[int | None] = set()

    def dice(self, strike: StrikeEvents, *kinds: EventKind) -> tuple[Throw, ...]:
        return tuple(t for kind in kinds for t in self._knights.throw(strike.rolls(kind)))

    def with_dice_facts(
        self, scene: Scene, strike: StrikeEvents, kinds: tuple[EventKind, ...] = _ATTACK
    ) -> Scene:
        """The scene, with how the dice fell and what bore on them. {help} is the last re-roll's."""
        facts = [strike.result, "wounding" * ("wounded" in strike), "felling" * strike.fells]
        words: dict[str, Paragraph] = {}
        again: Roll | None = None
        for kind in kinds:
            if kind not in strike:
                continue
            last = strike.events[kind][-1]
            facts += _manner(last) if isinstance(last, Roll) else [kind.replace("_", "-")]
            for cause in map(Cause.read, strike.events[kind][0].causes):
                if cause.is_gift and not cause.foes:
                    if isinstance(last, Roll) and self._knights.hinders(cause):
                        continue
                    facts += self._knights.facts_of("by", cause)
                    # One that took the place of a die has more need of naming.
                    if "gift" not in words or not isinstance(last, Roll):
                        words["gift"] = self._knights.gift(cause)
                elif cause.source == "virtue":
                    facts += self._knights.facts_of("against", cause)
            if isinstance(last, Roll) and last.reroll:
                again = last
        if again:
            cause = Cause.read(again.causes[-1])
            if cause.source == "favour":
                facts.append("by-favour")
                words["help"] = self._favour_of(again.by, scene)
            else:
                facts += self._knights.facts_of("by", cause)
                words["help"] = self._knights.gift(cause)
        return scene.plus(*facts, **words)

    def _favour_of(self, knight: int | None, scene: Scene) -> Paragraph:
        lady, favour = (scene.words.get(word, ()) for word in ("lady", "favour"))
        # Where both wear a veil, "the veil" could be either's.
        if knight in self._thanked and favour != scene.turned().words.get("favour"):
            return ("the ", *favour)
        self._thanked.add(knight)
        return (*lady, "'s ", *favour)

    def tell(self, strike: StrikeEvents, scene: Scene) -> list[Paragraph]:
        """A strike with the lance. `scene` is the striker's."""
        lead: list[Paragraph] = []
        if strike.passed("hit") and len(strike.rolls("hit")) > 1:
            steadied = self.with_dice_facts(scene, strike, ("hit",))
            lead.append(self._say("steadied", steadied, self.dice(strike, "hit")))
            landed = self.with_dice_facts(scene, strike, ("crest", "wound", "cannot_wound"))
            attack = self._say("landed", landed, self.dice(strike, "crest", "wound"))
        else:
            dice = self.dice(strike, "hit", "crest", "wound")
            attack = self._say("strike", self.with_dice_facts(scene, strike), dice)
        return [*lead, attack, *self.borne(strike, scene.turned())]

    def flurry(self, blows: list[StrikeEvents], scene: Scene, *, answers: bool) -> list[Paragraph]:
        """One knight's turn with the mace. Blows that came to nothing are told together."""
        told, struck = [], 0
        for telling, run in groupby(blows, key=lambda blow: blow.result == "blow"):
            group = list(run)
            for part in [[blow] for blow in group] if telling else [group]:
                truths = {
                    "fresh": not struck,
                    "answering": answers,
                    "several": len(part) > 1,
                    "all-missed": all(blow.result == "miss" for blow in part),
                }
                now = scene.given(truths).plus(blows=number(len(part)), blow=ordinal(struck + 1))
                dice = tuple(t for blow in part for t in self.dice(blow, "hit", "wound"))
                told.append(self._say("mace-blow" if telling else "mace-wasted", now, dice))
                told += self.borne(part[0], scene.turned())
                spent = [s for blow in part for s in self.last_favours(blow, scene)]
                told += [] if blows[-1].fells else spent
                struck += len(part)
                if "wounded" in part[0]:
                    scene = scene.turned().plus("hurt").turned()
        return told

    def borne(self, strike: StrikeEvents, struck: Scene) -> list[Paragraph]:
        """What a blow that got past the wound roll did to the other knight."""
        if strike.result != "blow":
            return []
        armour = self.with_dice_facts(struck, strike, DEFENCE[:2])
        seat = self.with_dice_facts(struck, strike, DEFENCE[2:])
        save_dice, seat_dice = self.dice(strike, "save"), self.dice(strike, "seat")
        if "wounded" not in strike:
            return [self._say("saved", armour, save_dice)]
        if "knocked_out" in strike:
            return [self._say("knocked-out", armour, save_dice)]
        if "unhorsed" in strike:
            if self._falls_in_one_sentence(armour, seat):
                whole = self.with_dice_facts(struck, strike, DEFENCE).plus("unhorsed")
                fall = [self._say("upshot", whole, save_dice + seat_dice)]
            else:
                wound = self._say("wounded", armour, save_dice)
                fall = [wound, self._say("unhorsed", seat, seat_dice)]
            return [*fall, self._say("fall-wound", seat)] if "fall_wound" in strike else fall
        if "help" in armour.facts or "help" in seat.facts:
            return [self._say("wounded", armour, save_dice), self._say("stayed", seat, seat_dice)]
        both = self.with_dice_facts(struck, strike, DEFENCE)
        return [self._say("shaken", both, save_dice, seat_dice)]

    def _falls_in_one_sentence(self, armour: Scene, seat: Scene) -> bool:
        """A knight who is "they" keeps their name, which would open two sentences running."""
        facts = armour.facts | seat.facts
        plain = facts.isdisjoint(("help", "final", "defender"))
        return "they" in facts and plain and not self._dealer.has_own(*TOLD_IN_FULL)

    def last_favours(self, strike: StrikeEvents, scene: Scene) -> list[Paragraph]:
        """A word for whoever used up his favour in this strike."""
        told = []
        for events in strike.events.values():
            roll = events[-1]
            if isinstance(roll, Roll) and roll.reroll == "favour" and roll.by is not None:
                self._rerolls[roll.by] -= 1
                if not self._rerolls[roll.by]:
                    spender = scene if roll.by == strike.by else scene.turned()
                    topic = "rerolls-spent" if "charm" in spender.facts else "favour-spent"
                    told.append(self._say(topic, spender.given({"well": roll.passed})))
        return told
