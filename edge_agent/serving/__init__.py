"""What a running agent does between a frame's arrival and its reply. It knows nothing of HTTP."""
