"""What the site does, apart from any transport: services return results and never send."""
