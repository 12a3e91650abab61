"""The files that runs write and read: reports, checkpoints, recordings and mismatch files."""
