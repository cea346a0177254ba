import type { Job, Picture } from "../job";
import { recognise } from "./index";

self.onmessage = ({ data }: MessageEvent<{ picture: Picture; job: Job }>) => {
  self.postMessage(recognise(data.picture, data.job));
};
