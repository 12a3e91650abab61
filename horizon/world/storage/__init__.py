"""Where a world keeps its blocks, light and block entities."""
