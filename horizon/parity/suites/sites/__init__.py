"""Building sites: the scenes that the suites `placement` and `shape-updates` share."""
