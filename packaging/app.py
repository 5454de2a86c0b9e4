"""The entry point of the packaged `crownhead`."""

import sys

if __name__ == "__main__":
    if sys.argv[1:]:  # a worker process is this same program, with arguments, and stops here
        import multiprocessing

        import pyi_rth_multiprocessing  # noqa: F401  (see bundle.defer_hooks)

        multiprocessing.freeze_support()

    import precompiled

    precompiled.use()

    from crownhead_desktop import main

    sys.exit(main())
