"""The desk's walk-through, followed: all that it prints in bold is on a screen along the way."""

import re

from tests.support.commands import ROOT
from tests.support.desks import Tab, words_of

PAGE = (ROOT / "docs/walkthrough.md").read_text("utf-8")
LIVE_EVENTS = (ROOT / "docs/live-events.md").read_text("utf-8")
BEACON = "7c1f0a5be3d94c268f70b1a49e52d6c3087fa4b19d2e65c0f3a8b7d41e9c5026"


def plain(words):
    return " ".join(words.replace("’", "'").split())


class Reader(Tab):
    """A tab that remembers the name of every link, button, field and heading that it meets."""

    def __init__(self, home):
        self.seen = set()
        super().__init__(home)

    def _take(self, answer):
        super()._take(answer)
        for tag in self.page.select("a, button, label, label b, legend, summary, h1, h2"):
            shown = [one for one in tag.strings if "unseen" not in one.parent.get("class", ())]
            self.seen.add(plain("".join(shown)))
        return self

    def paste(self, message, sender=""):
        return self.follow("Inbox").press("Read it", message=message, sender=sender)


def test_the_walk_through_names_only_what_the_desk_has(tmp_path):
    tab = Reader(tmp_path).start()
    tab.follow("Get the call for entries").follow("Name and forum").follow("House rules")
    tab.press("Save", {"league_rounds": "2"})
    tab.paste(re.search(r"```text\n(Name:.*?)```", PAGE, re.S)[1]).press("Accept")
    tab.paste("Name: Sir Kay").press("Accept")
    tab.follow("Now").follow("On to the Parade").press("Hold the Parade")
    tab.follow("Publish").follow("Knights").follow("Change Sir Odo")

    tab.paste("Helm, helm, or maybe the crest?", "Sir Kay")
    tab.paste("Helm twice, then the crest", "Sir Odo").press("Accept")
    tab.follow("Round").follow("Words and plans for this round")
    tab.follow("Round").press("Play round 1").follow("Round").follow("Amend the last round")
    tab.press("See what would change", name="Sir Kay", orders="swipe", reason="A slip")
    tab.press("Amend the round")

    tab.follow("Keep").press("Hand over", to="Ann").follow("Keep").press("Take it back")
    tab.follow("Round").follow("Seal it first").press("Seal the round").follow("Round")
    tab.press("Go on with this beacon", beacon=BEACON).press("Play round 2")
    while "Copy the honours" not in tab.seen:
        tab.play()
    assert "Sir" in words_of(tab.follow("Now").page.select_one(".hero"))

    named = {plain(words) for words in re.findall(r"\*\*(.+?)\*\*", PAGE + LIVE_EVENTS, re.S)}
    assert len(named) > 50
    assert sorted(named - tab.seen) == []
