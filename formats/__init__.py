"""Files to arrays and dataclasses, and back."""
