"""`bench drive`: what would get wet on a recorded drive."""
