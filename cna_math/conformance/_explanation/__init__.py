"""What a member does, the source that gives its bits, and how near they are to the truth."""
