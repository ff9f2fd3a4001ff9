"""`trainer fit --fast`: a student made for the device."""
