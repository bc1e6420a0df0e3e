"""Garde on paper."""
