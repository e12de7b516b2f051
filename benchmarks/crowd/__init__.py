"""How many racers one process holds. Run `python -m benchmarks.crowd --help`."""
