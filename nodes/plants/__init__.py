"""The plants of scatters and props: their places, models and motion."""
