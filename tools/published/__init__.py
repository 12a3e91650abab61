"""`make published`: answers the corpora whose digests another project took from the 26.3 JARs."""
