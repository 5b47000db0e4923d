"""A live event whose words a test edits, and ways to read them."""

import html
import re

from joustpress.operations.opening import open_tourney
from joustpress.operations.paragraphs import round_words
from tests.support.commands import EventFolder, files_in

# Every presentation and joust would have a gong, if it were told again.
NEW_PHRASES = (
    "replace: [entrance, call]\n"
    "entrance: A gong rang for {full}.\n"
    "call: A gong rang for {full} and {foe.full}.\n"
)


class WordedEvent(EventFolder):
    def do(self, name, *more):
        said = super().do(name, *more)
        # The command may have written in the file.
        self.data = self.load()
        return said

    def words(self, number):
        return round_words(open_tourney(self.file), number)

    def texts(self, number):
        return {one.label: one.text for one in self.words(number).paragraphs}

    def label(self, number, start):
        return next(label for label in self.texts(number) if label.startswith(start))

    def add_phrases(self, text=NEW_PHRASES):
        (folder := self.file.with_name("phrases")).mkdir(exist_ok=True)
        (folder / "own.yaml").write_text(text, encoding="utf-8")
        self.data["phrases"] = "phrases"
        self.save()

    @property
    def store(self):
        return self.file.with_name("cup.story.json")

    def holding(self, words):
        """The names of the site's files that have those words."""
        return {name for name, text in files_in(self.site).items() if words.encode() in text}


def stories_in(site):
    """Every paragraph and line of a log on the pages of rounds and bouts, as it is marked up."""
    pages = (*sorted(site.glob("rounds/*.html")), *sorted(site.glob("bouts/*.html")))
    told = r'<p class="story">(.*?)</p>|<li>((?:(?!</li>).)*class="throws">\(.*?)</li>'
    return {
        page.name: sorted(
            html.unescape(a or b) for a, b in re.findall(told, page.read_text("utf-8"))
        )
        for page in pages
    }
