"""The board and its sensors."""
