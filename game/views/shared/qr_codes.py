from functools import lru_cache

import segno


@lru_cache(maxsize=256)  # Everyone who opens a room or a club is shown the same one.
def qr_code(link: str) -> str:
    """Returns the link's QR code as a data URL."""
    return segno.make(link, error="l", micro=False).svg_data_uri(border=3, light="#fbf6e8", omitsize=True)
