"""Garde's cards on the Matériel screen."""
