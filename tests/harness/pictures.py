"""Compares screenshots, pixel by pixel."""

from base64 import b64encode

SHARE_UNLIKE = """async (pictures) => {
    const [one, other] = await Promise.all(pictures.map(async (base64) => {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const image = await createImageBitmap(new Blob([bytes]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    return one.filter((value, index) => Math.abs(value - other[index]) > 30).length / one.length;
}"""


def share_unlike(page, one, other):
    """The share of two screenshots' channel values that differ by more than 30 of 255."""
    return page.evaluate(SHARE_UNLIKE, [b64encode(one).decode(), b64encode(other).decode()])


def view_in_greyscale(page):
    page.context.new_cdp_session(page).send(
        "Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"}
    )
