"""The game's definitions: the export's format, its importer, and the states that it builds."""
