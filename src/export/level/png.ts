import { PNG } from "pngjs";

/** Packs red, green and blue bytes, row by row. */
export function pngOf(width: number, height: number, data: Buffer): Buffer {
  // Rows repeat so much that plain matching packs them well, and filters would only cost time.
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data }), {
    colorType: 2,
    inputColorType: 2,
    inputHasAlpha: false,
    filterType: 0,
    deflateLevel: 3,
    deflateStrategy: 1,
  });
}
