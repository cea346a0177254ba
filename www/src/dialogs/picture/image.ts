/** Decodes a picture and has a worker read it. Nothing leaves the device. */
import { palette } from "./palette";
import type { Job, Lattice, Sighting } from "./recognise/types";
import { type Candidate, weigh } from "./weigh";

export const MOST_MEGABYTES = 50;
/** Plenty for twelve rows, and it bounds the memory that a photograph takes. */
const LONGEST_SIDE = 2000;

export type Image = CanvasRenderingContext2D;

/** Rejects if the browser cannot decode the file. */
export async function decodeImage(file: Blob): Promise<Image> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const image = canvas.getContext("2d", { willReadFrequently: true });
  if (!image) throw new Error("the browser has no memory for a canvas");
  // Transparent pixels have a colour too, which nobody has seen.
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
