"""Numbers and lists in words."""

from collections.abc import Sequence


def ordinal(number: int) -> str:
    words = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
    return words.split()[number - 1] if 1 <= number <= 12 else nth(number)


def nth(number: int) -> str:
    """As in "3rd"."""
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{'th' if 11 <= number % 100 <= 13 else endings.get(number % 10, 'th')}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[str]) -> str:
    """As in "A, B and C"."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def either(items: Sequence[str]) -> str:
    """As in "A, B or C"."""
    return " or ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def percent(chance: float, places: int = 0) -> str:
    """Only what is certain is called 0% or 100%."""
    figure = round(100 * chance, places)
    if figure in (0, 100) and 0 < chance < 1:
        step = 10.0**-places
        return f">{100 - step:.{places}f}%" if figure else f"<{step:.{places}f}%"
    return f"{figure:.{places}f}%"
