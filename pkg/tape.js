// Helpers that the module imports. A call out of WebAssembly costs more than a search spends on a
// position, so an argument crosses over whole, as a list of numbers. src/wasm/tape.rs reads it.
/** A whole number stands for itself. Texts and collections are followed by a length and items. */
const TAG = { null: -1, false: -2, true: -3, text: -4, other: -5, list: -6, object: -7 };
/** Several times a full board and its longest replay. Running out also ends a cycle. */
const MOST_VALUES = 20_000;
/** No name is longer, and an error quotes less. */
const MOST_CHARS = 40;
function shortened(text) {
    return text.length > MOST_CHARS ? `${text.slice(0, MOST_CHARS)}…` : text;
}
/** A value as an error message names it. */
export function inWords(value) {
    if (typeof value === "string")
        return `"${shortened(value)}"`;
    if (/^(function|symbol|bigint)/.test(typeof value))
        return `a ${typeof value}`;
    if (typeof value !== "object" || value === null)
        return String(value);
    return Array.isArray(value) ? `a list of ${value.length}` : "an object";
}
/** What an object holds under a key, as a list of one: src/wasm/tape.rs says why. */
export function listed(object, key) {
    return [Reflect.get(object, key)];
}
/** A copy of a value, in which whatever JSON cannot hold is only described. */
export function record(root, maxDepth) {
    const tape = [];
    let room = MOST_VALUES;
    function putText(text) {
        tape.push(text.length);
        for (let i = 0; i < text.length; i++)
            tape.push(text.charCodeAt(i));
    }
    function putOther(description) {
        tape.push(TAG.other);
        putText(description);
    }
    function putCollection(value, depth) {
        const entries = Array.isArray(value) ? undefined : Object.entries(value);
        const given = entries?.filter((entry) => entry[1] !== undefined);
        const { length } = given ?? value;
        if (depth === maxDepth || !(length <= room)) {
            putOther(`${inWords(value)}, which is past the limits`);
            return;
        }
        room -= length;
        tape.push(given ? TAG.object : TAG.list, length);
        for (let i = 0; i < length; i++) {
            const entry = given?.[i];
            if (entry)
                putText(shortened(entry[0]));
            put(entry ? entry[1] : value[i], depth + 1);
        }
    }
    function put(value, depth) {
        if (typeof value === "number" && value >= 0 && Number.isSafeInteger(value)) {
            tape.push(value);
        }
        else if (value === null || typeof value === "boolean") {
            tape.push(TAG[`${value}`]);
        }
        else if (typeof value === "string") {
            tape.push(TAG.text);
            putText(shortened(value));
        }
        else if (typeof value === "object") {
            putCollection(value, depth);
        }
        else {
            putOther(inWords(value));
        }
    }
    put(root, 0);
    return tape;
}
