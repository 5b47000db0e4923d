"""The chain of keys that a seed gives."""

import hashlib
import unicodedata
from functools import lru_cache

LINKS = 1000


def utf8(text: str) -> bytes:
    return unicodedata.normalize("NFC", text).encode()


def sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


@lru_cache(maxsize=4)
def _links_from(seed: str) -> tuple[bytes, ...]:
    """Each guard of a command asks for them."""
    links = [sha256(utf8("joustpress/1/" + seed))]
    for _ in range(LINKS):
        links.append(sha256(links[-1]))
    return tuple(reversed(links))


class Chain:
    """Each link is the hash of the next, so a key proves itself and betrays no later one."""

    def __init__(self, seed: str) -> None:
        self._links = _links_from(seed)

    @property
    def commitment(self) -> str:
        return self._links[0].hex()

    @property
    def root(self) -> bytes:
        """As secret as the seed. It salts sealed orders."""
        return self._links[LINKS]

    def key(self, number: int) -> str:
        return self._links[number + 1].hex()


def link_before(key: str) -> str:
    """The key of the round before, or the commitment if this is the Parade's."""
    return sha256(bytes.fromhex(key)).hex()


def rehearsal_seed(seed: str) -> str:
    return sha256(utf8("joustpress/rehearsal/" + seed)).hex()


def friendly_key(seed: str) -> str:
    return sha256(utf8("joustpress/friendly/" + seed)).hex()
