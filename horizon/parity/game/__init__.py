"""The game as an oracle: its JARs, the JDK, the bridge to it, and its registry exports."""
