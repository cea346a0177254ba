export const GZIPPED_MODULE: string;
export const WORKER: string;
export const NODE_WORKER: string;
