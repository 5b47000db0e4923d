"""All that reading has to say: errors, warnings and remarks."""

import re
from dataclasses import replace

from joustpress import limits
from joustpress.problems import BadInput, Place, Problem

# A shorter seed is no secret, and hiding it would eat ordinary words.
_SECRET_LENGTH = 8


class Report:
    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.remarks: list[str] = []
        self._warnings: list[Problem] = []
        self._secrets: list[str] = []

    def error(self, place: Place, cause: str, remedy: str) -> None:
        self.errors.append(Problem(place, cause, remedy))
        if len(self.errors) >= limits.PROBLEMS:
            cause = f"Reading stopped after {limits.PROBLEMS} problems."
            last = Problem(Place(place.file), cause, "Mend these, and check the file again.")
            raise BadInput([*self._tidy(self.errors), last])

    def warn(self, place: Place, cause: str, remedy: str = "") -> None:
        self._warnings.append(Problem(place, cause, remedy))

    def keep_secret(self, seed: str) -> None:
        """No message shows it, wherever in the file it was pasted."""
        if len(seed) >= _SECRET_LENGTH:
            # The second also finds it where a quotation was cut short.
            self._secrets += [re.escape(seed[:200]), re.escape(seed[:_SECRET_LENGTH]) + r'[^\s"]*']

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self._tidy(self._warnings)

    def refusal(self) -> BadInput:
        """A warning on the line of an error comes too, since it may be the cause."""
        places = {error.place for error in self.errors}
        return BadInput(self._tidy([w for w in self._warnings if w.place in places] + self.errors))

    def _tidy(self, problems: list[Problem]) -> tuple[Problem, ...]:
        files = list(dict.fromkeys(problem.place.file for problem in problems))
        in_order = sorted(
            dict.fromkeys(problems), key=lambda p: (files.index(p.place.file), p.place.line or 0)
        )
        return tuple(replace(problem, cause=self._hide(problem.cause)) for problem in in_order)

    def _hide(self, text: str) -> str:
        if not self._secrets:
            return text
        return re.sub("|".join(self._secrets), "(the seed)", text, flags=re.IGNORECASE)
