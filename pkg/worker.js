// The worker's script in a browser.
import { scheduler } from "./scheduler.js";
// A timer would idle for 4 ms between slices; a message to oneself does not.
const { port1, port2 } = new MessageChannel();
const handle = scheduler((reply) => self.postMessage(reply), (callback) => {
    port1.onmessage = callback;
    port2.postMessage(null);
});
self.onmessage = (event) => handle(event.data);
