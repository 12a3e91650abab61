"""The rules of placement and of updates, with a file for each family of blocks."""
