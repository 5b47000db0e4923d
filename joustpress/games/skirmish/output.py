"""What posts and pages say of rosters and the skirmish's honours."""

from joustpress.english import listed
from joustpress.games.skirmish.recorded import deeds_of, skirmish_rules
from joustpress.games.skirmish.rules.events import Blow, Riposte, Shot
from joustpress.games.skirmish.verdict import decided_by
from joustpress.games.skirmish.warbands import alike, gear, members_of
from joustpress.output.game_output import GameOutput
from joustpress.output.honours import Honour, bouts_of, most, tallied
from joustpress.record.bouts import Bout, Data
from joustpress.record.whole import Entrant


class SkirmishOutput(GameOutput):
    def page_view(self) -> object:
        from joustpress.games.skirmish.pages import SkirmishView

        return SkirmishView(self.record)

    def form_view(self) -> object:
        from joustpress.games.skirmish.choices import SkirmishChoices

        return SkirmishChoices(self.record)

    def limits_of(self, entrant: Entrant) -> Data:
        from joustpress.games.skirmish.choices import limits_of

        return limits_of(skirmish_rules(self.record.rules), entrant)

    def decided_by(self, bout: Bout, names: tuple[str, str]) -> str:
        return decided_by(bout, names)

    def roster(self, entrant: Entrant) -> list[str]:
        members = members_of(skirmish_rules(self.record.rules), entrant)
        groups = alike(members) if len(members) > 1 else []
        return [f"{listed([one.label for one in same])}: {gear(same[0].model)}" for same in groups]

    def feats(self) -> list[Honour | None]:
        record, fellers, shooters, ripostes = self.record, [], [], []
        for bout in bouts_of(record):
            for deed in (deed for turn in bout.passes for deed in deeds_of(bout, turn)):
                by = bout.sides[deed.side]
                if isinstance(deed, Riposte):
                    ripostes.append(by)
                elif isinstance(deed, Blow) and deed.felled:
                    fellers.append(by)
                    shooters += [by] if isinstance(deed, Shot) else []
        return [
            most(record, "Most blows landed", tallied(record, "blows"), "blow"),
            most(record, "Most foes felled", fellers, "foe"),
            most(record, "Most foes shot down", shooters, "foe"),
            most(record, "Most ripostes", ripostes, "riposte"),
        ]
