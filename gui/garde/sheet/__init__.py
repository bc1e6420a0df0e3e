"""The sheet, as it lies on the table and as it is filled in."""
