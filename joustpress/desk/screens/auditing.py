"""Audit: the whole of `verify`, for a player who has a site's zip or its record."""

from flask import Blueprint

from joustpress.desk.visit import REFUSED, Answer, show, typed, uploaded
from joustpress.desk.wording import by_field
from joustpress.operations import auditing
from joustpress.operations.findings import findings_of
from joustpress.problems import BadInput
from joustpress.wording import addresses

screen = Blueprint("auditing", __name__, url_prefix=addresses.DESK_AUDIT.removeprefix("#"))


@screen.get("")
def audit() -> Answer:
    return show("audit.html", found=None, problems={})


@screen.post("")
def run() -> Answer:
    name, data = uploaded("site")
    if not name:
        return show("audit.html", found=None, problems={"site": "Choose a file first."}), REFUSED
    seed, commitment = (typed(field).strip() or None for field in ("seed", "commitment"))
    try:
        found = findings_of(auditing.verify_upload(data, "--site", seed, commitment))
    except BadInput as bad:
        return show("audit.html", found=None, problems=by_field(bad, otherwise="site")), REFUSED
    return show("audit.html", found=found, problems={})
