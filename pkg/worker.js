import { scheduler } from "./scheduler.js";
const { port1, port2 } = new MessageChannel();
const handle = scheduler((reply) => self.postMessage(reply), (callback) => {
    port1.onmessage = callback;
    port2.postMessage(null);
});
self.onmessage = (event) => handle(event.data);
