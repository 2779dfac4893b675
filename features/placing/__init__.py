"""Objects that stay on the ground or walk along a path, most of them the user's own."""
