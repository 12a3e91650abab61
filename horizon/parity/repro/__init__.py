"""From a mismatch to a fix: typed fixtures, saved cases, shrinking and fuzzing."""
