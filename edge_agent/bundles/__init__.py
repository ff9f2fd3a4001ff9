"""The bundle format, and loading a bundle's model checked and warm."""
