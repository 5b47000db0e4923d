"""A whole third game in one file: each rider tilts once at a quintain, and the higher die wins."""

from joustpress.output.game_output import GameOutput
from joustpress.output.story.prose import BoutStory, PassStory, RoundStory, Throw, Throws
from joustpress.protocol.descriptor import Descriptor
from joustpress.protocol.game import StandIn, Welcome
from joustpress.protocol.rulebook import GameBook, Rule, Section
from joustpress.protocol.terms import Terms
from joustpress.record.bouts import Bout, Pass
from joustpress.record.rules import Rules, usual_format
from joustpress.tourney import Orders


class Quintain:
    slots = ("gait",)

    def __init__(self, revision):
        self.revision = revision
        self.tallies = {"hits": True, "bruises": False}
        self.walkover_points = 3

    def welcome(self, entrant, profile, dice):
        return Welcome("none", {})

    def stand_in(self, entrant):
        return StandIn("The Groom", {}, {})

    def stand_in_orders(self, dice):
        return {}, ()

    def contest(self, a, b, dice):
        gaits = tuple(side.order("gait") or "trot" for side in (a, b))
        rolls = tuple(
            dice.roll(f"tilt-{n}", "tilt", side.id, sides=8 if gait == "gallop" else 6)
            for n, (side, gait) in enumerate(zip((a, b), gaits, strict=True))
        )
        his, foes = (roll.value for roll in rolls)
        tallies = {"hits": (his, foes), "bruises": (int(his == 1), int(foes == 1))}
        winner, points = (a.id, (3, 0)) if his >= foes else (b.id, (0, 3))
        ridden = Pass(gaits, rolls, tallies)
        return Bout((a.id, b.id), winner, points, "hits", tallies, (ridden,), after=({}, {}))


class QuintainReader:
    entrant, entrants, orders_key = "rider", "riders", "gait"
    entry_keys = house_keys = sheet_help = ()

    def __init__(self, rules):
        self.rules, self.headings, self.orders_schema = rules, {}, {"type": "string"}

    def apply_house_rules(self, given, report):
        pass

    def profile(self, given, report):
        return {}

    policy = profile

    def orders(self, node, profile, report):
        return Orders({"gait": node.text}, node.text, node.place)

    def continues_orders(self, heading):
        return False


class QuintainChronicler:
    def tell_round(self, view):
        def told(bout):
            dice = Throws(tuple(Throw("tilt", (roll,)) for roll in bout.rolls))
            return BoutStory((), (PassStory("The run", (("The quintain spins ", dice),)),), ())

        return RoundStory((), tuple(map(told, view.played.bouts)), ())


class QuintainDescriptor(Descriptor):
    def __init__(self):
        self.rule_sets = {"quintain": ()}
        self.terms = Terms(
            *("rider", "riders", "match", "matches", "run", "runs", "gaits", "Gathering"),
            without_orders="a trot",
            score="hits",
            symbol="lance",
            hurt="bruises",
            tallies={"hits": "hits scored", "bruises": "bruises taken"},
            outcomes={"hits": "{winner} outscores {loser}"},
        )

    def rules(self, rule_set):
        return Rules(rule_set, usual_format("league", "hits"), {})

    def open(self, rules, revision):
        return Quintain(revision)

    def reader(self, rules):
        return QuintainReader(rules)

    def rulebook(self):
        rule = Rule("A run", "The higher die wins, and the first-named takes a tie.", "house")
        return GameBook(
            sections=lambda rules: [Section("The quintain", (rule,))],
            stand_in=lambda rules: [],
            describe=lambda rules, entrant: "",
            entry_form=lambda rules: [("Gait", "trot or gallop")],
        )

    def chronicler(self, dealer):
        return QuintainChronicler()

    def output(self, record):
        return GameOutput(record)


DESCRIPTOR = QuintainDescriptor()
