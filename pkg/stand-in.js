import { scheduler } from "./scheduler.js";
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
