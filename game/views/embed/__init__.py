"""The board on another site, and the builder of its snippet."""
