"""Local gusts: blasts, swirls and jets."""
