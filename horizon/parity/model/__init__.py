"""What is compared: operations, their arguments and answers, fixtures and mismatches."""
