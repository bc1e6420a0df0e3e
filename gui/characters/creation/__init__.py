"""Guided creation: steps beside a live sheet. Each ruleset brings its own steps."""
