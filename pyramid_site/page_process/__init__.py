"""The process of lower priority that makes a worker's pages, so that no page can slow the worker's sockets.

`parent` runs in the worker and `child` in the page process. `link` joins them.
"""
