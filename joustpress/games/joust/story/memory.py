"""All that the chronicler brings to a round from those before."""

from joustpress.games.joust.story.knights import Knights
from joustpress.games.joust.story.onlookers import Onlookers
from joustpress.games.joust.story.reputations import Reputations
from joustpress.output.story.dealer import Dealer
from joustpress.output.story.form import FormBook


class Memory:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.knights = Knights(dealer)
        self.form = FormBook()
        self.reputations = Reputations(dealer)
        self.onlookers = Onlookers(dealer)
