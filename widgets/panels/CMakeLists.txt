# Each folder is a feature, with a target of its own.
