"""The boom's controller: valves, GPS, and the record of the work."""
