"""What the block suites share: states and scripted worlds, as fixtures. It is no suite itself."""
