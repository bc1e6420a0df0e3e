"""Everything that the GM can do in Affrontement."""
