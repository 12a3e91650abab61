"""Runs suites against an oracle, and decides what each run has shown."""
