"""Would the corpora notice a bug? `make coverage` and `make mutate`. No unit test takes part."""
