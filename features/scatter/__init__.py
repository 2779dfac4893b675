"""Trees, bushes and stones: scattered, or one by one as props."""
