"""Is this fight fair? The window that plays it many times."""
