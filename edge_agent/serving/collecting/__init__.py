"""`edge-agent serve --collect`: keeps the frames most worth labelling."""
