import type { Assignment, Notice } from "./protocol.js";
export interface Task {
    /** Whether other workers wait for this one to read its messages. */
    readonly shared: boolean;
    /** Whether it has nothing to do until a message comes. */
    readonly waiting: boolean;
    /** Works for one slice. Returns true once there is nothing left to do. */
    run(anyShared: boolean): boolean;
    report(): unknown;
    hear(notice: Notice): void;
    free(): void;
}
/** Runs something outside a turn, as safely as a turn, and then sees that turns go on. */
export type Interrupt = (action: () => void) => void;
export declare function leading({ order, memoryMiB, expectsHelp }: Assignment & {
    type: "start";
}, interrupt: Interrupt): Task;
export declare function helping({ order, memoryMiB, port }: Assignment & {
    type: "help";
}, interrupt: Interrupt): Task;
