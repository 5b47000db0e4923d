"""Problems, which are written for the commands, in the desk's words."""

import pytest

from joustpress.desk.wording import worded
from joustpress.problems import NOWHERE, Problem


@pytest.mark.parametrize(
    ("cause", "remedy", "words"),
    [
        (
            'site_url: cannot be "the ledger: --at".',
            "Write a whole number from 1 to 4.",
            '“The site\'s address” cannot be "the ledger: --at". Write a whole number from 1 to 4.',
        ),
        (
            "Odo is in the ledger, but no longer in this file.",
            "Undo the edit, or make it public with joustpress amend.",
            "Odo is in the record of play, but no longer in the event."
            " Leave it as it was, or make it public with “Amend”.",
        ),
        (
            "It is sealed: no change is possible.",
            "Run joustpress seal again. Give --unheard-of a value. Put it in double quotes.",
            "It is sealed: no change is possible. Use “Seal it again”.",
        ),
        (
            "This seed could be guessed.",
            "Use a fresh one. For example: seed: 0123456789abcdef",
            "This seed could be guessed. Use a fresh one.",
        ),
        (
            "Points are adjusted here, and no reason is given.",
            "Add a note: to this round.",
            "Points are adjusted here, and no reason is given. Add a “Public note” to this round.",
        ),
        (
            '"Odo" is given twice: at line 3, and here at line 9.',
            "Keep one of the two.",
            '"Odo" is given twice. Keep one of the two.',
        ),
    ],
)
def test_commands_flags_and_keys_take_the_desks_names(cause, remedy, words):
    assert worded(Problem(NOWHERE, cause, remedy)) == words
