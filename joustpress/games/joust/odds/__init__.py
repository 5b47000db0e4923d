"""Exact odds, best ploys, balance and forecasts, all worked out by the rules code of play."""
