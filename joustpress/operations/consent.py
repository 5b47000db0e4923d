"""The token that ties a commit to what its prepare showed. It gives away nothing secret."""

import json
from dataclasses import asdict
from hashlib import sha256

from joustpress import disk
from joustpress.event.live.ledger import Ledger, ledger_path
from joustpress.operations.opening import file_of
from joustpress.problems import refuse
from joustpress.tourney import Tourney


def token_for(tourney: Tourney, ledger: Ledger, *request: object) -> str:
    """The token covers the request, the ledger, and all that was read from the file and sheets."""
    digest = sha256(json.dumps([asdict(tourney), request], default=str).encode())
    with disk.explained(path := ledger_path(file_of(tourney)), "read"):
        digest.update(path.read_bytes() if path.exists() else b"")
    return f"{len(ledger.record.rounds)}-{digest.hexdigest()}"


def refuse_stale(token: str, tourney: Tourney, ledger: Ledger, *request: object) -> None:
    if token == token_for(tourney, ledger, *request):
        return
    cause = "The event has changed since it was read back to you, so nothing was done."
    for played in ledger.record.rounds:
        if token.startswith(f"{played.number}-"):
            cause = f"Round {played.number} has been played meanwhile, so nothing more was done."
    raise refuse(str(tourney.path), cause, "Look at the event as it is now, and try again.")
