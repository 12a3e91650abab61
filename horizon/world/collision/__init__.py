"""How boxes and rays meet blocks, entities and the border."""
