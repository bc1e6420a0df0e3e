"""The turn: one table, with a row for each fighter."""
