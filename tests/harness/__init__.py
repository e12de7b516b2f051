"""Real servers and clients for the tests and benchmarks, on free loopback ports."""
