"""What an HTTP request passes through: `page_cache`, `static_files`, `admission`, and at last `handler`."""
