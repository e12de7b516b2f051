"""The site's operations, independent of HTTP and sockets. Services return results and never send them."""
