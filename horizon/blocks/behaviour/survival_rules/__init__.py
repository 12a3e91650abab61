"""The rules of the `canSurvive` column, by family."""
