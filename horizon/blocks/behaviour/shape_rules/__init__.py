"""The rules for shapes that an export cannot hold, by what they depend on."""
