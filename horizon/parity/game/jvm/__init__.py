"""Finding a JDK, compiling the adapters, and hosting the game through JPype."""
