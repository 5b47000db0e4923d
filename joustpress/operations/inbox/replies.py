"""A reading in words: for the organiser, and as a reply to the player."""

from joustpress.operations.inbox.filing import Filing
from joustpress.reading.messages.answers import label_of
from joustpress.record.lines import MOMENTS


def in_words(filing: Filing) -> tuple[str, ...]:
    reading, lines = filing.reading, []
    kind, name = reading.as_guessed().kind, reading.name or "(whose is not known)"
    if kind == "withdrawal":
        lines.append(f"{name} withdraws before {filing.round_in_words}")
    if filing.orders:
        lines.append(f"{name}, {filing.round_in_words}: {filing.orders}")
    # Lines that come with orders are for that round, and no part of his entry.
    if reading.entry.keys() - (MOMENTS if filing.orders else ()):
        lines.append(f"Entry of {reading.name or reading.entry.get('name', name)}")
    for key, value in reading.entry.items():
        lines.append(f"{label_of(key)}: {'; '.join(value) if isinstance(value, list) else value}")
    return tuple(lines)


def reply_to(filing: Filing) -> str:
    """Plain text, which any forum's private messages take."""
    reading, lines = filing.reading, "\n".join(in_words(filing))
    if filing.obstacle:
        return f"Sorry, I cannot take this. {filing.obstacle.cause}"
    if reading.kind == "none":
        return ""
    if reading.kind == "unclear":
        guess = [f"My best guess is:\n{lines}"] if lines and reading.name else []
        return "\n".join([*reading.questions, *guess])
    aside = ["I could not use these lines:", *reading.set_aside] if reading.set_aside else []
    ending = "If that is not what you meant, reply before the deadline."
    return "\n".join(["Thank you. This is what I have:", lines, *aside, ending])
