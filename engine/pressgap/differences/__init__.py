"""What each side says that the other does not."""
