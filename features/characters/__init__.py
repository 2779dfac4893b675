"""Objects and bones that part the grass."""
