"""`make bench`. Every figure is a median, and every claim a ratio within one run."""
