"""Plays an encounter many times over with the real rules, to say how it is likely to go."""
