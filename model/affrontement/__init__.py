"""Affrontement, after the Gobelin Labs rules by Etienne Safa: d10 pools, a 1 m grid and three decks."""
