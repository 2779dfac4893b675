"""What grass and scatters share: a ground, masks, painting and the user's own plants."""
