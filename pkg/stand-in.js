import { scheduler } from "./scheduler.js";
/**
 * Does a worker's job on the calling thread, where no worker will start: its script is blocked,
 * or a bundler has left it behind. The slices are short enough for a page to stay responsive.
 */
export const standIn = (onReply) => {
    let alive = true;
    const later = (action) => void setTimeout(() => alive && action());
    const handle = scheduler(onReply, later);
    return {
        post: (request) => later(() => handle(request)),
        terminate() {
            alive = false;
        },
    };
};
