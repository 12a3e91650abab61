"""What a CI gate does with reports: split a run, merge it, archive it, verify it."""
