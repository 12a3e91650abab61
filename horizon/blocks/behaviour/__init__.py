"""What blocks do: one table from game class to rules, and a file for each family of blocks."""
