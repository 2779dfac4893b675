"""What grass and scatters share: roots, masks, obstacles and shadows."""
