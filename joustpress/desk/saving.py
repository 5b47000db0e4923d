"""The one way in which a screen with a form of the tourney file answers."""

from collections.abc import Callable, Sequence
from typing import Any

from flask import request

from joustpress.desk.forms.form import Form
from joustpress.desk.visit import REFUSED, Answer, go, go_with_undo, show, visit
from joustpress.operations import history
from joustpress.reading.editing.paths import Edit


def saved_or_shown(
    form: Form,
    change: Callable[[], tuple[Sequence[Edit], str]],
    then: tuple[str, dict[str, Any]],
    template: str,
    **facts: Any,
) -> Answer:
    """`change` gives the edits and says what they do. `then` is the screen to go to afterwards."""
    if form.is_sent:
        before = history.last_change(visit().file)
        if form.save(*change()):
            if "correcting" in request.form:
                return go("amending.amend")
            return go_with_undo(then[0], before, **then[1])
    page = show(template, form=form, **facts)
    return (page, REFUSED) if form.is_refused else page
