#!/usr/bin/env python
"""The `pyramid-race` command under the name that Django users expect."""

from pyramid_site.cli import main

if __name__ == "__main__":
    main()
