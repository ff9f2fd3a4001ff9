"""Studies: settings x seeds, compared by paired tests."""
