import { MayanError, messageOf } from "./error.js";
import { runJob } from "./jobs.js";
import { call } from "./module.js";
function asText(pack) {
    try {
        return JSON.stringify(pack) ?? "";
    }
    catch (error) {
        const message = `pack must be plain data: ${messageOf(error)}`;
        throw new MayanError({ code: "bad-value", message, field: "pack" });
    }
}
/**
 * The pack in a file's text or bytes, a link or a code, with each puzzle's defaults filled in. Any
 * other text throws `not-a-pack`.
 */
export function readPack(text) {
    return JSON.parse(call((wasm) => wasm.packJson(text)));
}
/** Checks a pack, and gives the text of its file. */
export function writePack(pack) {
    return call((wasm) => wasm.packJson(asText(pack)));
}
/** The part of a pack's link after "#". */
export function encodePack(pack) {
    return call((wasm) => wasm.packCode(asText(pack)));
}
/** Proves each level's shortest length, counts its solutions, rates it and looks for duplicates. */
export async function verifyPack(pack, options) {
    return runJob("verify", asText(pack), options);
}
