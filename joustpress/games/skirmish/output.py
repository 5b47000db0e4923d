"""What posts and pages say of rosters and the skirmish's honours."""

from joustpress.english import listed
from joustpress.games.skirmish.warbands import alike, gear, members_of, skirmish_rules
from joustpress.output.game_output import GameOutput
from joustpress.output.honours import Honour, bouts_of, most, tallied
from joustpress.record.whole import Entrant


class SkirmishOutput(GameOutput):
    def page_view(self) -> object:
        from joustpress.games.skirmish.pages import SkirmishView

        return SkirmishView(self.record)

    def roster(self, entrant: Entrant) -> list[str]:
        members = members_of(skirmish_rules(self.record.rules), entrant)
        groups = alike(members) if len(members) > 1 else []
        return [f"{listed([one.label for one in same])}: {gear(same[0].model)}" for same in groups]

    def feats(self) -> list[Honour | None]:
        record = self.record
        events = [
            event for bout in bouts_of(record) for turn in bout.passes for event in turn.events
        ]
        falls = [event for event in events if (event.detail or {}).get("now") == "fallen"]
        ripostes = (event.by for event in events if event.kind == "riposte")
        return [
            most(record, "Most blows landed", tallied(record, "blows"), "blow"),
            most(record, "Most foes felled", (fall.by for fall in falls), "foe"),
            most(record, "Most foes shot down", (f.by for f in falls if f.kind == "shot"), "foe"),
            most(record, "Most ripostes", ripostes, "riposte"),
        ]
