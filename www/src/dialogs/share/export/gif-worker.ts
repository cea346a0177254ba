import { type GifRequest, type GifWriter, gifWriter } from "./gif-encoder";

let writer: GifWriter | undefined;

function handle(request: GifRequest): Blob | undefined {
  if (request.type === "start") writer = gifWriter(request.width, request.height);
  else if (request.type === "sample") writer?.sample(request.pixels);
  else if (request.type === "frame") writer?.frame(request.pixels, request.delay);
  else if (writer) return new Blob([writer.finish()], { type: "image/gif" });
  return undefined;
}

self.onmessage = ({ data }: MessageEvent<GifRequest>) => self.postMessage(handle(data));
