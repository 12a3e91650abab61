"""Mojang's JARs: their pins, getting them, and checking them before every run."""
