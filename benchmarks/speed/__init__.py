"""Times Preceptor and its peers in turn, on the same input and threads."""
