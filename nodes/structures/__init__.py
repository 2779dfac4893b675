"""What is built of timber and stone."""
