"""The entry point of the packaged `crownhead-cli`."""

import sys

if __name__ == "__main__":
    import multiprocessing

    multiprocessing.freeze_support()  # a worker process is this same program, and stops here

    from crownhead.cli import main

    sys.exit(main())
