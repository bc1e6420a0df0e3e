"""Cards and decks: drawn, held and animated."""
