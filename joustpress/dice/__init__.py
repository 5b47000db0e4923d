"""Dice, version 1: the key chain, labelled rolls, given dice, seals and beacons."""
