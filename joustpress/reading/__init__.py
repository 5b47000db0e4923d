"""Tourney files and the sheets beside them, to a Tourney or a list of problems."""
