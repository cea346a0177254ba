/** Decodes a picture and has a worker read it. Nothing leaves the device. */
import { palette } from "./palette";
import type { Job, Lattice, Sighting } from "./recognise/types";
import { type Candidate, weigh } from "./weigh";

export const MOST_MEGABYTES = 50;
/** Decoding takes four bytes a pixel, and a small file can hold a billion of them. */
export const MOST_MEGAPIXELS = 64;
/** Plenty for twelve rows, and it bounds the memory that a photograph takes. */
const LONGEST_SIDE = 2000;
/** Less than this, once the picture is shrunk, could hold no blocks and could not be framed. */
const SHORTEST_SIDE = 24;

export type Image = CanvasRenderingContext2D;

export type Refusal = "tooLarge" | "tooManyPixels" | "tooThin" | "unreadable";

/** The picture in a file, at a size that can be read, or why there is none. */
export async function decodeImage(file: Blob): Promise<Image | Refusal> {
  if (file.size > MOST_MEGABYTES * 1e6) return "tooLarge";
  if ((await pixelsIn(file)) > MOST_MEGAPIXELS * 1e6) return "tooManyPixels";
  const image = await createImageBitmap(file).then(imageOf, () => undefined);
  if (!image) return "unreadable";
  return Math.min(image.canvas.width, image.canvas.height) < SHORTEST_SIDE ? "tooThin" : image;
}

/** 0 for a file that is no picture. An `<img>` that is never shown reads only the header. */
function pixelsIn(file: Blob): Promise<number> {
  const element = document.createElement("img");
  const reader = new FileReader();
  return new Promise((resolve) => {
    element.onload = () => resolve(element.naturalWidth * element.naturalHeight);
    element.onerror = reader.onerror = () => resolve(0);
    // The page's content security policy allows `data:` images, and no `blob:` ones.
    reader.onload = () => element.setAttribute("src", String(reader.result));
    reader.readAsDataURL(file);
  });
}

function imageOf(bitmap: ImageBitmap): Image {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const image = canvas.getContext("2d", { willReadFrequently: true });
  if (!image) throw new Error("the browser has no memory for a canvas");
  // The reader ignores transparency, so transparent parts are made white, as on a page.
  image.fillStyle = "#ffffff";
  image.fillRect(0, 0, canvas.width, canvas.height);
  image.imageSmoothingQuality = "high";
  image.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return image;
}

/** The boards in a picture, or the one in a frame. It rejects once `signal` aborts. */
export async function readImage(
  image: Image,
  signal: AbortSignal,
  framed?: Lattice,
): Promise<Candidate[]> {
  signal.throwIfAborted();
  const { width, height, data } = image.getImageData(0, 0, image.canvas.width, image.canvas.height);
  const job: Job = { palette: palette(), framed };
  const worker = new Worker(new URL("./recognise/worker.ts", import.meta.url), { type: "module" });
  const sightings = await new Promise<Sighting[]>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage({ picture: { width, height, data }, job }, [data.buffer]);
  }).finally(() => worker.terminate());
  const candidates: Candidate[] = [];
  for (const sighting of sightings) candidates.push(await weigh(sighting));
  signal.throwIfAborted();
  return candidates;
}
