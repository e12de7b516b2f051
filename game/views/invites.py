import segno


def qr_code(link: str) -> str:
    """As an image's address."""
    return segno.make(link, error="l", micro=False).svg_data_uri(border=3, light="#fbf6e8", omitsize=True)
