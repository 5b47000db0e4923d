"""An organiser who edits and runs things in a seeded random order, and what must hold after."""

import copy
import json
import random

from tests.support.commands import SEED, EventFolder, succeeds
from tests.support.slips import Slips

PLOYS = ["shield", "helm", "swipe", "dodge", {"ahead": "dodge", "else": "helm"}]


class Muddler:
    def __init__(self, folder, seed):
        self.dice = dice = random.Random(seed)
        self.rules = dice.choice(["leaderboard", "leaderboard", "knockout", "full-tilt"])
        house = {} if self.rules == "full-tilt" else {"third_place": dice.random() < 0.5}
        self.league = dice.randint(1, 4) if self.rules == "leaderboard" else 0
        if self.league:
            house |= {"league_rounds": self.league, "cut": dice.choice([0, 2, 4, 8])}
            house["pairing"] = dice.choice(["random", "swiss"])
        self.cup = EventFolder(
            folder / "event", dice.randint(2, 9), rules=self.rules, house_rules=house
        )
        self.log = [f"seed {seed}: {self.cup.data}"]
        self.accepted = copy.deepcopy(self.cup.data)
        # Whether the file has an edit that would change the last round, if that were amended.
        self.corrected = False
        # The round that his edits are mostly for, counted from the coming one.
        self.aim = 0
        self.slips = Slips(folder, self.cup, seed, self.log)

    @property
    def record(self):
        if not self.cup.ledger.exists():
            return {"rounds": [], "entrants": [], "seed": None}
        return json.loads(self.cup.ledger.read_text("utf-8"))["ledger"]["record"]

    @property
    def coming(self):
        return len(self.record["rounds"])

    @property
    def sealed(self):
        return any("fate" not in seal for seal in self.record.get("next_seals", ()))

    def knight(self):
        return self.dice.choice(self.cup.data["knights"])

    def joined(self):
        """Those who are in the field by the coming round."""
        coming = max(self.coming, 1)
        return [k["name"] for k in self.cup.data["knights"] if k.get("joins", 0) <= coming]

    def add(self, number, key, items):
        plan = self.cup.data.setdefault("rounds", {}).setdefault(number, {})
        plan[key] = plan.get(key, type(items)()) | items if key != "withdraw" else items
        if key == "adjust":
            plan["note"] = "A ruling."

    def some_round(self):
        if self.dice.random() < 0.8:
            return max(0, self.coming + self.aim)
        return max(0, self.coming + self.dice.randint(-2, 2))

    def ploys(self):
        return copy.deepcopy(self.dice.choices(PLOYS, k=self.dice.randint(1, 3)))

    # Edits. One that returns True must be accepted, whatever has been played.

    def rename(self):
        knight = self.knight()
        knight["was"] = [*knight.get("was", []), knight["name"]]
        knight["name"] = f"Sir {len(self.log)}"
        return True

    def new_standing_ploys(self):
        self.knight()["ploys"] = self.ploys()
        self.corrected = True
        return not self.sealed

    def new_policy(self):
        self.knight()["reserve"] = self.dice.randint(0, 3)
        self.corrected = True
        return not self.sealed

    def new_profile(self):
        key, values = self.dice.choice(
            [
                ("virtue", ["duty", "purity"]),
                ("favour", ["tress", "none"]),
                ("team", ["red", "blue"]),
            ]
        )
        self.knight()[key] = self.dice.choice(values)
        self.corrected = True

    def new_rules(self):
        self.cup.data["house_rules"]["outrance"] = self.dice.random() < 0.5
        self.corrected = True

    def enter(self):
        joins = self.dice.choice([None, self.some_round()])
        entry = {"name": f"Dame {len(self.log)}"} | ({} if joins is None else {"joins": joins})
        self.cup.data["knights"].insert(self.dice.choice([0, 99]), entry)
        self.corrected |= (joins or 0) < self.coming or not self.league
        in_time = (
            max(self.coming, 1) <= (joins if joins is not None else self.coming) <= self.league
        )
        return in_time and not self.sealed and not self.record["seed"]

    def withdraw(self):
        number, names = self.some_round(), self.joined()
        leaving = names if self.dice.random() < 0.1 else self.dice.sample(names, min(1, len(names)))
        gone = self.cup.data.get("rounds", {}).get(number, {}).get("withdraw", [])
        self.add(number, "withdraw", [*gone, *leaving])
        self.corrected |= number < self.coming
        return number == self.coming > 0 and not self.record["seed"]

    def pair(self):
        number = self.some_round() or 1
        pair = self.dice.sample([*self.joined(), "Sir Gindle", self.knight()["name"]], 2)
        self.cup.data.setdefault("rounds", {}).setdefault(number, {})["pairings"] = [pair]
        self.corrected |= number < self.coming

    def send_ploys(self):
        number = self.some_round() or 1
        self.add(number, "ploys", {self.knight()["name"]: self.ploys()})
        self.corrected |= number < self.coming

    def fill_sheet(self):
        sheet = self.cup.sheet(self.coming)
        if sheet.exists() and not self.sealed:
            sheet.write_text(sheet.read_text("utf-8").replace(": \n", ": swipe\n", 2), "utf-8")

    def adjust(self):
        number = self.some_round()
        self.add(number, "adjust", {self.knight()["name"]: self.dice.choice([-3, 2])})
        self.corrected |= number < self.coming

    def write_aside(self):
        self.add(self.some_round() or 1, "before", {self.knight()["name"]: "Trumpets."})

    def delete_round(self):
        number = self.some_round()
        self.cup.data.get("rounds", {}).pop(number, None)
        self.corrected |= number >= self.coming - 1

    def delete_knight(self):
        knight, sheets = self.knight(), self.cup.file.parent.glob("*.txt")
        text = "".join(sheet.read_text("utf-8") for sheet in sheets)
        named = any(f"{name}:" in text for name in (knight["name"], *knight.get("was", ())))
        if len(self.cup.data["knights"]) > 2 and not named:
            self.cup.data["knights"].remove(knight)
            self.corrected = True

    EDITS = (
        *(rename, new_standing_ploys, new_policy, new_profile, new_rules, pair, adjust),
        *(fill_sheet, write_aside, delete_round, delete_knight, *(enter, withdraw, send_ploys) * 2),
    )

    def attempt(self, name, *more):
        """Either it is refused and nothing changes, or the site is sound."""
        cup, before, old = self.cup, self.cup.stored(), self.record["rounds"]
        said, interrupted = self.slips.run(name, *more)
        self.log.append(f"{name} {more} -> {said.code} {said.err if said.code else ''}")
        if said.code:
            assert said.code == 2
            assert interrupted or cup.stored() == before
            return said
        assert self.coming <= len(old) + (name == "next"), "a round too many"
        kept = [played["digest"] for played in (old[:-1] if name == "amend" else old)]
        assert [played["digest"] for played in self.record["rounds"][: len(kept)]] == kept
        if name in ("next", "amend", "build"):
            cup.verify()
        return said

    def play(self):
        said = self.attempt("next", *(("--beacon", "ab" * 32) if self.sealed else ()))
        self.corrected &= bool(said.code)
        return said

    def amend(self):
        said = self.attempt("amend", "--reason", "A slip.")
        assert said.code or self.corrected, "amended, though nothing was corrected"
        return said

    def restore(self):
        cup = self.cup
        if self.attempt("build").code:
            return
        cup.ledger.unlink()
        if self.dice.random() < 0.5 or not self.record_on_site():
            self.log.append("restore the ledger")
            succeeds("restore", cup.site, cup.file, "--seed", SEED)
            return
        self.log.append("restore all")
        for lost in (cup.file, *cup.file.parent.glob("*.txt")):
            lost.unlink()
        succeeds("restore", cup.site, cup.file, "--seed", SEED)
        cup.data = {"house_rules": {}} | cup.load()
        self.corrected = False
        if self.sealed:
            assert not self.attempt("seal", "--abandon", "The ploys are lost.").code
        assert not self.attempt("check").code

    def record_on_site(self):
        return self.cup.record["rounds"]

    def step(self):
        dice, cup, harmless = self.dice, self.cup, True
        action = dice.choice(["next"] * 3 + ["amend"] * 3 + ["seal"] * 2 + ["abandon", "restore"])
        action = action if self.coming or action == "seal" else "next"
        self.aim = dice.choice([-1, -1, -1, 0] if action == "amend" else [0, 0, 1])
        for edit in dice.choices(self.EDITS, k=dice.choice([0, 1, 1, 2, 3])):
            harmless &= bool(edit(self))
            self.log.append(f"{edit.__name__}: {cup.data['knights']} {cup.data.get('rounds')}")
        cup.save()
        if harmless:
            assert not self.attempt("check").code, "a reasonable edit was refused"
        if action == "next":
            said = self.play()
        elif action == "amend":
            said = self.amend()
        elif action == "seal":
            said = self.attempt("seal")
        else:
            said = self.attempt("seal", "--abandon", "Oops.")
        if self.attempt("check").code:
            if said.code == 0:
                # What he has written for a later round may be wrong, but nothing else can be.
                self.forget_the_future()
            else:
                cup.data = copy.deepcopy(self.accepted)
            cup.save()
            assert not self.attempt("check").code, "a dead end"
        if action == "restore":
            self.restore()
        self.slips.make_one()
        self.accepted = copy.deepcopy(cup.data)

    def forget_the_future(self):
        data, known = self.cup.data, {one["name"] for one in self.record["entrants"]}
        data["rounds"] = {n: plan for n, plan in data.get("rounds", {}).items() if n < self.coming}
        if known:
            data["knights"] = [k for k in data["knights"] if known & {k["name"], *k.get("was", ())}]
        names = {name for k in data["knights"] for name in (k["name"], *k.get("was", ()))}
        for plan in data["rounds"].values():
            for key in plan.keys() & {"ploys", "before"}:
                plan[key] = {name: value for name, value in plan[key].items() if name in names}
        self.corrected = True
        self.log.append("forget the future")

    def muddle_through(self, steps):
        try:
            for _ in range(steps):
                self.step()
            while not self.record["seed"]:
                if self.play().code:
                    self.forget_the_future()
                    self.cup.save()
                    assert not self.play().code, "a dead end"
            self.slips.make_one()
        except BaseException as error:
            error.add_note("\n".join(self.log[:1] + self.log[-12:]))
            raise
