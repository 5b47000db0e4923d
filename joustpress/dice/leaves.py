"""Secret orders as salted hashes, which can be opened one at a time."""

import hmac

from joustpress.dice.chain import sha256, utf8


def salt_of(root: bytes, number: int, entrant: int, slot: str) -> str:
    return hmac.digest(root, utf8(f"round-{number}/entrant-{entrant}/{slot}"), "sha256").hex()


def leaf_hash(salt: str, order: str) -> str:
    return sha256(utf8(f"{salt}\n{order}")).hex()
