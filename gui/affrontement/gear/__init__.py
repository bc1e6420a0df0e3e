"""Affrontement's cards on the Matériel screen."""
