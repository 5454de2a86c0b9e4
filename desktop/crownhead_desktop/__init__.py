"""The Crownhead window."""
