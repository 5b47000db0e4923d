"""The skirmish's rules in words."""
