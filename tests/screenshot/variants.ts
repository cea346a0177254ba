// What happens to a screenshot on its way to us. Each variant gives a picture and its truths.
import jpeg from "jpeg-js";

export function asJpeg(picture, quality) {
  return jpeg.decode(jpeg.encode(picture, quality).data, { useTArray: true });
}

/** The part [left, top, right, bottom] of a picture at a scale, each pixel the mean of 3 × 3 points. */
function reframed(picture, truths, [left, top, right, bottom], scale) {
  const [width, height] = [right - left, bottom - top].map((side) => Math.floor(side * scale));
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    let total = 0;
    for (let point = 0; point < 9; point++) {
      const column = Math.floor(left + (x + ((point % 3) + 0.5) / 3) / scale);
      const row = Math.floor(top + (y + (Math.floor(point / 3) + 0.5) / 3) / scale);
      total += picture.data[4 * (row * picture.width + column) + (at & 3)];
    }
    data[at] = total / 9;
  }
  const moved = (frame) => frame.map((edge, i) => (edge - (i % 2 ? top : left)) * scale);
  return {
    picture: { width, height, data },
    truths: truths.map((truth) => ({ ...truth, frame: moved(truth.frame) })),
  };
}

export const VARIANTS = {
  original: (picture, truths) => ({ picture, truths }),
  /** To 55% of each side. */
  scaled: (picture, truths) =>
    reframed(picture, truths, [0, 0, picture.width, picture.height], 0.55),
  /** Most of what is around the boards goes, and at least 3% on the left and 2% on the right. */
  cropped(picture, truths) {
    const { width, height } = picture;
    const edges = (i) => truths.map(({ frame }) => frame[i]);
    const part = [
      Math.max(0.6 * Math.min(...edges(0)), 0.03 * width),
      Math.max(0.8 * Math.min(...edges(1)), 0),
      Math.min(width - 0.6 * (width - Math.max(...edges(2))), 0.98 * width),
      Math.min(height - 0.6 * (height - Math.max(...edges(3))), height),
    ];
    return reframed(picture, truths, part.map(Math.floor), 1);
  },
  /** At quality 20. */
  jpeg: (picture, truths) => ({ picture: asJpeg(picture, 20), truths }),
};
