"""Puts the model's figures and chances into words."""
