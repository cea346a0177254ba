import { findBoards } from "./index";
import type { Job, Picture } from "./types";

self.onmessage = ({ data }: MessageEvent<{ picture: Picture; job: Job }>) => {
  self.postMessage(findBoards(data.picture, data.job));
};
