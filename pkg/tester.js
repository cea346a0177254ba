import { call, init } from "./module.js";
export function initWithTester() {
    return init(new URL("./wasm/tester_bg.wasm", import.meta.url));
}
export class Tester {
    inner;
    constructor({ seed = 1, timeLimitMs = 3000 } = {}) {
        this.inner = call((wasm) => new wasm.Tester(seed, timeLimitMs));
    }
    next() {
        return this.inner.next();
    }
    record({ ending, output, ms, strayFile }) {
        this.inner.record(ending, output, ms, strayFile);
    }
    report() {
        return this.inner.report();
    }
}
export function testPackage(options = {}) {
    return call((wasm) => wasm.testPackage(options.seed ?? 1, options.layout ?? "luogu"));
}
export function pitfalls() {
    return call((wasm) => wasm.pitfalls());
}
