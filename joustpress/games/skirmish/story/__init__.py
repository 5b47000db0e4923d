"""The saga of a Dark Ages tourney."""
