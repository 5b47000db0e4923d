"""The story of a jousting tourney."""
