"""The processes in which the library, the game and candidates answer fixtures."""
