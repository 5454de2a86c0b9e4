import sys

from crownhead.cli import main

sys.exit(main())
