"""What a competent user would write. Each takes the threads first, and prints its figures."""
