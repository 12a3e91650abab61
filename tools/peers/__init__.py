"""`make peers`: scores other implementations, and keeps `docs/peers.md` true."""
