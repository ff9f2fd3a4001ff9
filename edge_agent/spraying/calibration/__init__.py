"""A camera's lens and pose, from photos of a printed board."""
