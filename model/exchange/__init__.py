"""In and out of a campaign: spreadsheets, character files, Universal VTT and pictures of maps."""
