"""Exact chances: of the dice, of an announced roll, and of the turn's blows."""
