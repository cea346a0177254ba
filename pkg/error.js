export const MayanError = class MayanError extends Error {
    constructor(info) {
        super(info.message);
        Object.assign(this, info);
        this.name = "MayanError";
    }
};
export function isErrorInfo(thrown) {
    return thrown instanceof Object && thrown.constructor === Object && "code" in thrown;
}
export function messageOf(thrown) {
    return thrown instanceof Error ? thrown.message : String(thrown);
}
