"""The compiled inner loop: packed fixtures in, canonical lines out."""
