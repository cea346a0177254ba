/** What every function of this package throws. */
export const MayanError = class MayanError extends Error {
    constructor(info) {
        super(info.message);
        Object.assign(this, info);
        this.name = "MayanError";
    }
};
/** Whether something that the module threw is a refusal. Anything else is a crash. */
export function isErrorInfo(thrown) {
    return thrown instanceof Object && thrown.constructor === Object && "code" in thrown;
}
/** The words of whatever was thrown. */
export function messageOf(thrown) {
    return thrown instanceof Error ? thrown.message : String(thrown);
}
