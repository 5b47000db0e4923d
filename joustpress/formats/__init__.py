"""Leagues, knock-outs and team events: pairing, standings and brackets, for any game."""
