"""Times agents over HTTP, and reports on it."""
