"""Ploys in a player's own sentences.

lexicon.py gives each word a sign, and sifting.py keeps the clauses that give orders. Then
passes.py, conditions.py and revisions.py try every way of reading those. message.py takes the
result only if all the ways agree, and nothing else in the message puts it in doubt.
strange_words.py says when an unknown word spoils an order, and
quotes.py reads a quoted list that the sender takes up.
"""
