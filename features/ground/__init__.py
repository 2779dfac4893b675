"""Any mesh as a ground: the look that it shares with its grass."""
