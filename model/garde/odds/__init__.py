"""Exact chances, worked out with the formulas of the rules."""
