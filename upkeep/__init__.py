"""The upkeep, which has each feature follow copies and deletions and wire stages after an edit."""
