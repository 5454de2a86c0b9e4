"""Games in progress: the controller and its players."""
