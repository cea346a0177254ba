// What happens to a screenshot on its way to us. Each variant gives a picture and its truths.
import jpeg from "jpeg-js";
import { onDigit, painted } from "./paint";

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

/** A picture inside margins [left, top, right, bottom], whose colour `around(x, y)` gives. */
function surrounded(picture, truths, margins, around) {
  const [left, top, right, bottom] = margins.map(Math.round);
  const [width, height] = [left + picture.width + right, top + picture.height + bottom];
  const { data } = painted(width, height, around);
  for (let y = 0, row = 4 * picture.width; y < picture.height; y++)
    data.set(picture.data.subarray(y * row, (y + 1) * row), 4 * ((top + y) * width + left));
  const moved = (frame) => frame.map((edge, i) => edge + (i % 2 ? top : left));
  return {
    picture: { width, height, data },
    truths: truths.map((truth) => ({ ...truth, frame: moved(truth.frame) })),
  };
}

const resized = (picture, truths, scale) =>
  reframed(picture, truths, [0, 0, picture.width, picture.height], scale);

export const VARIANTS = {
  original: (picture, truths) => ({ picture, truths }),
  /** To 55% of each side. */
  scaled: (picture, truths) => resized(picture, truths, 0.55),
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
  /** Between black bars of unequal widths, as in a frame of a video. */
  bordered(picture, truths) {
    const small = resized(picture, truths, 0.8);
    const margins = [0.35, 0.02, 0.12, 0.02].map((share) => share * small.picture.width);
    return surrounded(small.picture, small.truths, margins, () => [0, 0, 0]);
  },
  /** Under a phone's status bar and over its buttons, then shrunk and compressed by a chat app. */
  forwarded(picture, truths) {
    const small = resized(picture, truths, Math.min(0.9, 480 / picture.width));
    const bar = small.picture.width / 12;
    const around = (x, y) => {
      const [u, v] = [(2 * x) / bar, y < bar ? (4 * y) / bar - 2 : 2];
      const isInked = Math.abs(u - 12) > 7 && onDigit(Math.floor(u) % 10, 2 * (u % 1) - 1, v);
      return isInked ? [30, 30, 30] : [245, 245, 245];
    };
    const shot = surrounded(small.picture, small.truths, [0, bar, 0, 1.5 * bar], around);
    return { ...shot, picture: asJpeg(shot.picture, 35) };
  },
  /** At half the brightness, and warmer, as under a night filter or a pause menu. */
  dimmed(picture, truths) {
    const data = picture.data.map((value, at) => value * [0.55, 0.5, 0.4, 1][at & 3]);
    return { picture: { ...picture, data }, truths };
  },
};
