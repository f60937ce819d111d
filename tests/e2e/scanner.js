import jsQR from "jsqr";

/** Reads a QR code from the screen's pixels, as a camera would. */
export async function scan(page) {
  const png = await page.getByRole("img", { name: "QR code" }).last().screenshot();
  const pixels = await page.evaluate(async (bytes) => {
    const canvas = new OffscreenCanvas(400, 400).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0, 400, 400);
    return canvas.getImageData(0, 0, 400, 400).data.join();
  }, [...png]);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), 400, 400, { inversionAttempts: "dontInvert" })?.data;
}
