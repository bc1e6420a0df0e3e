"""French and English. The command line uses it too, so it imports no widget."""
