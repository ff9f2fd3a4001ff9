"""`trainer eval --out` for a detector: a page that shows its mistakes."""
