"""Chances of the cut and the title, from playing the rest of an event many times."""
