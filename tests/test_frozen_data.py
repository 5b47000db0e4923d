import pickle
from dataclasses import astuple, field, replace

import pytest

from joustpress.frozen import frozen


@frozen
class Purse:
    coins: int
    secret: str = field(default="", repr=False)
    note: str = field(default="", compare=False)
    detail: dict | None = field(default=None, hash=False)
    counted: list = field(default_factory=list, init=False, repr=False, compare=False)


@frozen
class Pouch(Purse):
    pass


def test_it_compares_and_hashes_by_its_kind_and_its_compared_fields():
    purse = Purse(1, "a")
    assert {purse, replace(purse, note="old"), pickle.loads(pickle.dumps(purse))} == {purse}
    assert purse not in (Purse(2, "a"), Purse(1, "b"), Pouch(1, "a"), (1, "a"))


def test_plain_fields_are_taken_by_place_or_name_and_have_their_defaults():
    @frozen
    class Lance:
        wood: str
        feet: int = 12
        blunt: bool = True

    assert astuple(Lance("ash")) == ("ash", 12, True)
    assert astuple(Lance("ash", 9, blunt=False)) == ("ash", 9, False)
    assert astuple(replace(Lance(feet=8, wood="fir"), blunt=False)) == ("fir", 8, False)
    with pytest.raises(TypeError, match="wood"):
        Lance()


def test_a_default_cannot_come_before_a_field_that_has_none():
    with pytest.raises(TypeError, match="default"):
        frozen(type("Lance", (), {"__annotations__": {"feet": int, "wood": str}, "feet": 12}))


def test_a_field_that_cannot_be_hashed_is_still_compared():
    assert len({Purse(1, detail={"a": n}) for n in (1, 1, 2)}) == 2


def test_a_field_that_is_not_to_be_shown_is_not():
    assert repr(Purse(1, "the seed")) == "Purse(coins=1, note='', detail=None)"
