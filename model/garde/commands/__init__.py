"""Everything that the GM can do in Garde."""
