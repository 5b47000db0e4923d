"""The joust's rules in words."""
