"""The joust's part of the rulebook: ploys, a pass, the result and favours."""

from collections.abc import Iterator

from joustpress.english import counted, listed
from joustpress.games.joust.rulebook.effects import need
from joustpress.games.joust.rules.marshal import LAST_PASS
from joustpress.games.joust.rules.ploys import LONGEST_LIST
from joustpress.games.joust.rules.settings import JoustRules
from joustpress.protocol.rulebook import Rule, Source

_ARMOUR = {
    "usual": "Strength 4 makes that 1 harder, Strength 5 makes it 2 harder, and so on.",
    "net": "Strength 5 makes that 1 harder, Strength 6 makes it 2 harder, and so on.",
    "none": "Strength makes no difference to that.",
}


def ploys() -> Iterator[Rule]:
    text = "Choose a ploy for each pass beforehand. They are listed from fastest to slowest."
    yield Rule("Choosing", text, "published")
    yield Rule("Shield", "A plain strike.", "published")
    yield Rule("Helm", "+1 Strength.", "published")
    text = "-1 to hit, and once a joust. Hit, then roll 4+, and you score two lances but no wound."
    yield Rule("Crest", text, "published")
    yield Rule("Swipe", "+1 to hit.", "published")
    yield Rule("Dodge", "You give up your strike, and your foe is at -2 to hit.", "published")
    text = (
        f"Send up to {LONGEST_LIST}. Any may hang on whether you are ahead, level or behind on"
        " lances. Past the end you keep to your last Shield, Helm or Swipe."
    )
    yield Rule("Your list", text, "house")
    text = "With no new list you ride your standing one. With none, or on a second Crest, Shield."
    yield Rule("Fallback", text, "house")


def a_pass(rules: JoustRules, at_once: Source) -> Iterator[Rule]:
    text = "You strike once each, the faster ploy first. If that puts you down, you lose your turn."
    yield Rule("Order", text, "published")
    if len(ranks := _first_strikers(rules)) > 1:
        text = f"If both claim the first strike: {', then '.join(ranks)}."
        yield Rule("First strike", text, "published")
    if rules.equal_speed == "die":
        yield Rule("Same ploy", "A die settles who strikes first.", "published")
        yield Rule("That die", "On 4+ it is the knight who is named first.", "house")
    else:
        yield Rule("Same ploy", "You strike together, so both of you may fall.", at_once)
    if rules.to_hit is None:
        text = "4+ on a D6; 3+ if your WS is the higher; 5+ if your foe's is over twice yours."
    else:
        text = f"You need {need(rules.to_hit)} whatever the WS, before modifiers."
    yield Rule("To hit", text, "published")
    yield Rule("Ones and sixes", "No modifier makes a 1 hit or a 6 miss.", "reported")
    if rules.to_wound is None:
        text = (
            "4+ at Strength equal to Toughness; 3+ at one more, 2+ beyond that;"
            " 5+ at one less, a 6 at two or three less."
        )
    else:
        text = f"You need {need(rules.to_wound)} whatever the Strength and Toughness."
    yield Rule("To wound", text, "published")
    yield Rule("Breaking a lance", "Pass the wound roll and it breaks, saved or not.", "published")
    yield Rule("To save", f"Roll your save. {_ARMOUR[rules.save_modifiers]}", "published")
    text = (
        "Fail, and you take a wound. Your last knocks you out."
        " After any other, roll 4+ for your seat or be unhorsed."
    )
    yield Rule("Going down", text, "published")
    if rules.fall_wounds:
        yield Rule("The fall", "Being unhorsed costs you one more wound.", "published")


def _first_strikers(rules: JoustRules) -> list[str]:
    """The knights who strike first whatever the ploys, the highest rank first."""
    givers = [(origin.name, origin.effects) for origin in rules.origins.values()]
    givers += [(virtue.name, virtue.effects) for virtue in rules.virtues.values()]
    givers += [(f"the {favour.name}", favour.effects) for favour in rules.favour_details]
    ranks: dict[int, list[str]] = {}
    for name, effects in givers:
        for effect in effects:
            if effect.kind == "strikes_first" and effect.value > 0:
                ranks.setdefault(effect.value, []).append(name)
    return [listed(ranks[rank]) for rank in sorted(ranks, reverse=True)]


def result(rules: JoustRules, *, with_points: bool) -> Iterator[Rule]:
    text = "End a pass unhorsed or knocked out and you lose. If you both do, it is a draw."
    yield Rule("Down", text, "published")
    if rules.first_to is None:
        passes = counted(rules.passes, "pass", "passes")
        text = f"Otherwise most lances after {passes} wins."
    else:
        text = f"Otherwise it is a race: the first to {counted(rules.first_to, 'lance')} wins."
    yield Rule("On lances", f"{text} While you are level, you ride another pass.", "published")
    text = f"After {LAST_PASS} passes a die picks the winner, as if by one lance."
    yield Rule("Deadlock", text, "house")
    if with_points:
        points = rules.points
        text = (
            "{}-{} for putting your foe down, {}-{} for a lead of two lances or more,"
            " {}-{} for a lead of one, and {} each for a draw."
        ).format(*points.down, *points.two_lances, *points.one_lance, points.draw)
        yield Rule("League points", text, "published")
