"""What follows an edit: copies, deletions and stages. It loops over the features."""
