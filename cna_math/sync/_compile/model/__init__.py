"""What is known of a port: the kinds of its values, its classes, and its functions as trees."""
