"""Files, tokens and pages: what every part needs, and none of it about weeds."""
