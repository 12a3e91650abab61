"""What can be tested in the library's place: any program, or another build of the game."""
