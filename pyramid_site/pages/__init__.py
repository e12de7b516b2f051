"""What an HTTP request passes through, outermost first: `sharing`, `static_files`, `admission`, `handler`."""
