"""`canSurvive`: one small class for each kind of rule, and one table that binds them."""
