"""The HTTP agent."""
