"""What is kept between runs: the saved table, its history, and settings."""
