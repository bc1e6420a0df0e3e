"""What Garde stores, and plain questions about it. The rules that change it are in `rules`."""
