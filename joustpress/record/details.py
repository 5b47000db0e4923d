"""How the event and its entrants are presented. Nothing here decides a result."""

from typing import Literal

from joustpress.frozen import frozen


@frozen
class Forum:
    """The organiser's forum, and how it differs from a stock install."""

    name: str = "phpbb"
    limit: int | None = None
    image_limit: int | None = None
    # Of strike, size, center, rule, spoiler, table, color, quote, list, code, img and url.
    tags_on: tuple[str, ...] = ()
    tags_off: tuple[str, ...] = ()
    # "images" are PNG files on the site, and need its address.
    symbols: Literal["text", "images"] = "text"
    # The forum's own smiley code or an image address, for "lance", "wound" or "victor".
    own_symbols: tuple[tuple[str, str], ...] = ()
    hide_results: bool = False
    # Where a round's post lists them: after the story, or before it.
    results: Literal["last", "first"] = "last"
    # The forums for which posts are written besides this one. If none is named, all are.
    only: tuple[str, ...] = ()


STOCK_FORUM = Forum()


@frozen
class EventDetails:
    title: str
    # Markdown. All other text here is plain.
    intro: str = ""
    prize: str = ""
    # For entries.
    deadline: str = ""
    # Ends in a slash.
    site_url: str = ""
    forum: Forum = STOCK_FORUM
    tone: Literal["wry", "heroic"] = "wry"
    # Who presides, and speaks in the story. Left empty, the chronicler names someone.
    host: str = ""
    # Of a desk that runs in a browser, where a player can audit the event. Ends in a slash.
    desk_url: str = ""


@frozen
class Persona:
    """What the story and the site say of an entrant beyond his results."""

    player: str = ""
    pronouns: Literal["he", "she", "they"] = "he"
    short: str = ""
    # A blazon.
    arms: str = ""
    # The file name of a picture of his arms, made from its content.
    picture: str = ""
    vow: str = ""
    motto: str = ""
    horse: str = ""
    battle_cry: str = ""
    lady: str = ""


PLAIN = Persona()
