"""Compares screenshots, pixel by pixel."""

SHARE_UNLIKE = """async (pictures) => {
    const [one, other] = await Promise.all(pictures.map(async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    return one.filter((value, index) => Math.abs(value - other[index]) > 30).length / one.length;
}"""


def share_unlike(page, one, other):
    """The share of two screenshots' channel values that differ by more than 30 of 255."""
    return page.evaluate(SHARE_UNLIKE, [list(one), list(other)])


def view_in_greyscale(page):
    page.context.new_cdp_session(page).send(
        "Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"}
    )
