"""Warbands, their orders, and the house rules of Dark Ages foot combat."""
