"""Affrontement on paper."""
