"""`make docs`: writes the two pages of the manual that come from the code."""

GENERATED = "<!-- Written by `make docs`. Change the code, not this page. -->"
