"""Parts that the sheet, the round and the printed page share."""
