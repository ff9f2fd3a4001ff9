"""Label readers, one file per format."""
