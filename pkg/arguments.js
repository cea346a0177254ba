import { MayanError } from "./error.js";
import { call } from "./module.js";
import { MOST } from "./wasm/limits.js";
const DESCRIPTION_MARK = "\uffff";
const NAME_CHARS = 40;
const MOST_VALUES = 20_000;
const MOST_DEPTH = 8;
function inWords(value) {
    if (typeof value === "string")
        return `"${shortened(value, NAME_CHARS)}"`;
    if (/^(function|symbol|bigint)/.test(typeof value))
        return `a ${typeof value}`;
    if (typeof value !== "object" || value === null)
        return String(value);
    return Array.isArray(value) ? `a list of ${value.length}` : "an object";
}
function shortened(text, most) {
    return text.length > most ? `${text.slice(0, most)}…` : text;
}
export function mismatch(code, field, expected, value) {
    const found = inWords(value);
    const message = `${field}: expected ${expected}, not ${found}`;
    return new MayanError({ code, message, field, expected, found });
}
function stringify(root, mostValues, mostChars) {
    const parents = [];
    let room = mostValues;
    function replace(_key, value) {
        if (Number.isFinite(value) || typeof value === "boolean" || value === null)
            return value;
        if (typeof value === "string")
            return shortened(value, mostChars);
        while (parents.length > 0 && parents.at(-1) !== this)
            parents.pop();
        if (value === undefined && parents.length > 0 && !Array.isArray(this))
            return value;
        if (typeof value !== "object")
            return DESCRIPTION_MARK + inWords(value);
        if (parents.includes(value))
            return `${DESCRIPTION_MARK}a value that holds itself`;
        const size = Array.isArray(value) ? value.length : 1;
        if (size > room || parents.length === MOST_DEPTH)
            return DESCRIPTION_MARK + inWords(value);
        room -= size;
        parents.push(value);
        return value;
    }
    const json = JSON.stringify(root, replace);
    expectShort(json);
    return json;
}
export function toJson(value) {
    return stringify(value, MOST_VALUES, NAME_CHARS);
}
export function packToJson(pack) {
    return stringify(pack, MOST.text, MOST.text);
}
function expectShort({ length }) {
    if (length <= MOST.text)
        return;
    const message = `the text is longer than the limit of ${MOST.text / 2 ** 20} MiB`;
    throw new MayanError({ code: "too-large", message });
}
export function toText(field, text) {
    if (typeof text !== "string")
        throw mismatch("bad-value", field, "a string", text);
    expectShort(text);
    return text;
}
export function decodeBytes(bytes) {
    expectShort(bytes);
    return call((wasm) => wasm.decodeBytes(bytes));
}
export function textOf(field, text) {
    return text instanceof Uint8Array ? decodeBytes(text) : toText(field, text);
}
