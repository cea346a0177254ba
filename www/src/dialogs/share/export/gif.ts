/** Draws a replay frame by frame, and has a worker compress each while the page stays alive. */
import { canvasSurface, imagesDecoded } from "../../../draw/canvas";
import type { Timeline } from "../../../model/timeline";
import { replayFigure, type Style } from "./figures";
import { framesOf } from "./frames";
import type { GifRequest } from "./gif-encoder";
import { canvasFor } from "./png";

/** Pixels to a unit of the drawing: a 5 × 7 board comes out about as wide as a phone. */
const SCALE = 0.64;
/** How many frames, spread over the replay, the palette is chosen from. */
const SAMPLES = 6;

export interface GifOptions {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

export async function toGif(
  timeline: Timeline,
  style: Style,
  { signal, onProgress }: GifOptions,
): Promise<Blob> {
  await imagesDecoded();
  const context = canvasFor(replayFigure(timeline, 0, style), SCALE);
  const { width, height } = context.canvas;
  const pixelsAt = (time: number): ArrayBuffer => {
    replayFigure(timeline, time, style).draw(canvasSurface(context));
    return context.getImageData(0, 0, width, height).data.buffer;
  };

  const worker = new Worker(new URL("./gif-worker.ts", import.meta.url), { type: "module" });
  // One request at a time: frames never pile up in memory, and the page runs between them.
  const ask = (request: GifRequest): Promise<Blob | undefined> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      worker.onmessage = ({ data }) => (signal.aborted ? reject(signal.reason) : resolve(data));
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || "the GIF encoder did not load"));
      };
      worker.postMessage(request, "pixels" in request ? [request.pixels] : []);
    });

  try {
    await ask({ type: "start", width, height });
    for (let sample = 0; sample < SAMPLES; sample++) {
      await ask({ type: "sample", pixels: pixelsAt((timeline.duration * sample) / SAMPLES) });
    }
    const frames = framesOf(timeline);
    for (const [index, { time, delay }] of frames.entries()) {
      await ask({ type: "frame", pixels: pixelsAt(time), delay });
      onProgress((index + 1) / frames.length);
    }
    const file = await ask({ type: "finish" });
    if (!file) throw new Error("the GIF encoder gave no file");
    return file;
  } finally {
    worker.terminate();
  }
}
