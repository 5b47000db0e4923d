"""Limits on input, well above real use. Past one, we refuse at once."""

ENTRANTS = 4096
LEAGUE_ROUNDS = 50
# The league, then a knock-out of the largest field.
ROUNDS = LEAGUE_ROUNDS + 12
NAME_LENGTH = 100
RECORD_BYTES = 128 * 2**20
# Each value in a record costs far more memory than the few bytes that spell it.
RECORD_VALUES = 12_000_000
