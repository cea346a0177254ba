/* tslint:disable */
/* eslint-disable */
/**
 * A band of [`Rating::score`].
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

/**
 * A block and where it stands. Its `id` is its index in [`Replay::blocks`] and never changes.
 */
export interface Block {
    /**
     * Which block this is.
     */
    id: number;
    /**
     * Its colour.
     */
    colour: number;
    /**
     * Its column.
     */
    x: number;
    /**
     * Its row.
     */
    y: number;
}

/**
 * A game that these rules model: a size, and whether blocks swap vertically.
 *
 * ```
 * use mayan::rules::Game;
 * let game = Game::from_name("move-the-box").unwrap();
 * assert_eq!(game.size().width(), 7);
 * assert!(game.rules().vertical_swaps);
 * ```
 */
export type Game = "mayan" | "move-the-box" | "panel-de-pon";

/**
 * A list of moves, played out.
 */
export interface Replay {
    /**
     * The starting board's blocks, column by column and bottom-up.
     */
    blocks: Block[];
    /**
     * One for each move.
     */
    steps: Step[];
    /**
     * Whether the board ends empty.
     */
    cleared: boolean;
}

/**
 * A mistake that contest solutions make. It displays as the end of "this is what you get if you".
 *
 * ```
 * use mayan::check::Bug;
 * assert_eq!(Bug::SkipsEqualSwaps.to_string(), "skip swaps of equal colours");
 * ```
 */
export type Bug = "skips-equal-swaps" | "accepts-early-clear" | "prefers-shortest" | "left-before-right" | "orders-by-pairs" | "rows-first" | "never-moves-left" | "moves-empty-cells" | "breaks-crosses" | "clears-only-three" | "clears-connected" | "no-cascades" | "clears-before-falling" | "clears-in-mid-fall" | "misreads-full-column" | "reads-ten-as-zero" | "reads-single-digits" | "skips-seen-positions" | "needs-multiples-of-three" | "counts-from-one" | "prints-y-first";

/**
 * A place on the board; (0, 0) is bottom left.
 */
export interface Cell {
    /**
     * The column, from the left.
     */
    x: number;
    /**
     * The row, from the bottom.
     */
    y: number;
}

/**
 * A puzzle from the generator.
 */
export interface Generated {
    /**
     * Its goal is `shortest`, and its limit is its proven shortest length.
     */
    puzzle: Puzzle;
    /**
     * The first of its shortest solutions, in move order.
     */
    solution: Move[];
    /**
     * How hard it is.
     */
    rating: Rating;
}

/**
 * A small contest input on which programs with certain bugs go wrong.
 */
export interface Trap {
    /**
     * What it is about, in kebab case.
     */
    name: string;
    /**
     * The input. It keeps every promise of the contest's statement.
     */
    puzzle: Puzzle;
    /**
     * The bugs that it is made for. Each of them changes the output.
     */
    catches: Bug[];
}

/**
 * A valid board with its rules and goal.
 */
export interface Puzzle {
    /**
     * Left to right, each bottom-up, with colours 1 to 10. Their number is the width.
     */
    columns: number[][];
    /**
     * The height: 7, or the tallest column if that is taller.
     */
    rows?: number;
    /**
     * The number of moves; the goal `exact` needs one.
     */
    limit?: number;
    /**
     * `exact` with a limit, else `shortest`.
     */
    goal?: Goal;
    /**
     * Whether two blocks of one colour may swap: true by default.
     */
    equalSwaps?: boolean;
    /**
     * Whether a block may swap with the one above or below it: false by default.
     */
    verticalSwaps?: boolean;
}

/**
 * A way of writing a puzzle or its moves.
 */
export type Format = "link" | "json" | "moves" | "contest" | "grid" | "stack";

/**
 * One block going from one cell to another.
 */
export interface Shift {
    /**
     * The block.
     */
    id: number;
    /**
     * Where it was.
     */
    from: Cell;
    /**
     * Where it ends.
     */
    to: Cell;
}

/**
 * One block slid one cell. `Ord` is the move order: by `x`, then `y`, then `dir`.
 *
 * ```
 * use mayan::rules::{Dir, Move};
 * assert!(Move { x: 1, y: 6, dir: Dir::Left } < Move { x: 2, y: 0, dir: Dir::Right });
 * ```
 */
export interface Move {
    /**
     * The block's column, from the left.
     */
    x: number;
    /**
     * The block's row, from the bottom.
     */
    y: number;
    /**
     * The way it goes.
     */
    dir: Dir;
}

/**
 * One move and all that follows from it.
 */
export interface Step {
    /**
     * The move.
     */
    move: Move;
    /**
     * A slide, then falls and clears in the order they happen.
     */
    events: ReplayEvent[];
    /**
     * The board afterwards, left to right and bottom-up.
     */
    columns: number[][];
}

/**
 * One puzzle of a Panel Attack file. It has either `puzzle` or `skipped`.
 */
export interface SetEntry {
    /**
     * The name of its set, after those of the sets around it.
     */
    set: string;
    /**
     * Its place in that set, from 1.
     */
    number: number;
    puzzle?: Puzzle;
    /**
     * Its board, if that is readable, even if it floats or has a run.
     */
    draft?: Draft;
    /**
     * Why it cannot be played.
     */
    skipped?: ErrorInfo;
}

/**
 * Something that a format does not keep.
 */
export type Loss = "size" | "goal" | "limit" | "equalSwaps" | "verticalSwaps" | "moves";

/**
 * Something that happens to several blocks at once.
 */
export type ReplayEvent = { type: "slide"; blocks: Shift[] } | { type: "fall"; blocks: Shift[] } | { type: "clear"; blocks: Block[] };

/**
 * The next move of the best line known.
 */
export interface Hint {
    /**
     * Whether the position can be won.
     */
    status: Outlook;
    /**
     * False if the search was stopped; the move still wins, but perhaps not soonest.
     */
    finished: boolean;
    /**
     * The move to play. An empty board is won and has none.
     */
    move?: Move;
    /**
     * When winnable: the length of the line, this move included.
     */
    needed?: number;
    /**
     * When winnable: whether it is proven that no line is shorter.
     */
    optimal?: boolean;
    /**
     * When lost: why.
     */
    reason?: Reason;
}

/**
 * The puzzles made so far.
 */
export interface Generation {
    /**
     * False if the work was stopped before it had as many as were asked for.
     */
    finished: boolean;
    /**
     * The seed that gives these puzzles again.
     */
    seed: number;
    /**
     * No two are alike up to mirroring, shifting sideways or the names of the colours.
     */
    puzzles: Generated[];
}

/**
 * The result of a search, finished or not.
 */
export interface Answer {
    /**
     * What is known.
     */
    status: Status;
    /**
     * False if the search was stopped; `moves` is then the best so far.
     */
    finished: boolean;
    /**
     * Empty unless solved.
     */
    moves: Move[];
    /**
     * For the goal `shortest`, when solved: whether it is proven that no shorter list exists.
     */
    optimal?: boolean;
    /**
     * For the goal `shortest`: no list is shorter than this.
     */
    lowerBound?: number;
    /**
     * When unsolvable: why.
     */
    reason?: Reason;
    /**
     * The positions searched.
     */
    nodes: number;
    /**
     * The time taken, in milliseconds. A search knows no clock, so its caller fills this in.
     */
    ms: number;
}

/**
 * The result of rating, finished or not.
 */
export interface Rated {
    /**
     * Whether the puzzle can be won within its limit.
     */
    status: Outlook;
    /**
     * False if the work was stopped or ran out of memory.
     */
    finished: boolean;
    /**
     * When finished and winnable.
     */
    rating?: Rating;
}

/**
 * The shortest solutions of a puzzle. A swap is one move, whichever of its blocks is dragged.
 */
export interface Solutions {
    /**
     * Whether the puzzle can be won within its limit.
     */
    status: Outlook;
    /**
     * False if the count was stopped or ran out of memory; there may then be more solutions.
     */
    finished: boolean;
    /**
     * The shortest length, once it is proven.
     */
    length?: number;
    /**
     * The shortest lists of moves. The same moves in another order count again.
     */
    count: number;
    /**
     * The same, counting once all the lists that move the same blocks in the same ways.
     */
    distinct: number;
    /**
     * The first list of each distinct solution, in move order.
     */
    lines: Move[][];
    /**
     * Whether there are more distinct solutions than the 1,000 in `lines` and `distinct`.
     */
    capped: boolean;
}

/**
 * The way a block goes. The variants stand in move order.
 */
export type Dir = "right" | "left" | "up" | "down";

/**
 * The worth of every legal move.
 */
export interface Analysis {
    /**
     * Whether no move is left unknown.
     */
    finished: boolean;
    /**
     * In move order. A swap appears twice, once for each of its blocks.
     */
    moves: MoveOutlook[];
}

/**
 * What a link holds.
 */
export interface Shared {
    /**
     * The puzzle.
     */
    puzzle: Puzzle;
    /**
     * Legal moves, which need not clear the board.
     */
    moves?: Move[];
    /**
     * How many of the moves are already played.
     */
    step?: number;
}

/**
 * What a text holds, and the format that it was taken to be.
 */
export type Reading = { kind: "board"; format: Format; draft: Draft; puzzle?: Puzzle; moves?: Move[]; step?: number; game?: Game; guessed: boolean; fault?: ErrorInfo; flipped?: Draft } | { kind: "moves"; format: Format; moves: Move[] } | { kind: "set"; format: Format; entries: SetEntry[] };

/**
 * What is known of a pack.
 */
export interface Verification {
    /**
     * Whether every level's report is finished.
     */
    finished: boolean;
    /**
     * In the pack's order.
     */
    levels: LevelReport[];
}

/**
 * What is known of a program's output.
 */
export interface CheckReport {
    /**
     * Whether it is right, or the first thing wrong with it.
     */
    verdict: Verdict;
    /**
     * The verdict and its likeliest cause, in English.
     */
    message: string;
    /**
     * False if some search was stopped. A verdict other than `undecided` is a proof even so, but
     * `causes` may lack some, and `answer` may be unfinished.
     */
    finished: boolean;
    /**
     * The moves in the output, as far as it can be read and 999 at most; none for `-1`.
     */
    moves: Move[];
    /**
     * How many of them can be played.
     */
    legal: number;
    /**
     * The right answer.
     */
    answer: Answer;
    /**
     * The sets of bugs that reproduce a rejected output move for move, the likeliest first.
     */
    causes: Bug[][];
}

/**
 * What is known of a puzzle.
 */
export type Status = "solved" | "unsolvable" | "unknown";

/**
 * What is known of one level of a pack.
 */
export interface LevelReport {
    /**
     * Whether the level can be won within its limit.
     */
    status: Outlook;
    /**
     * False while there is more to find out.
     */
    finished: boolean;
    /**
     * The proven shortest length. A lost level has one if a short search past its limit finds it.
     */
    length?: number;
    /**
     * The shortest solutions, with reorderings counted apart: 1 means unique.
     */
    solutions?: number;
    /**
     * How hard it is.
     */
    difficulty?: Difficulty;
    /**
     * The index of the first level with the same board, up to mirroring, shifting sideways and the
     * names of the colours, if that level comes before this one.
     */
    duplicateOf?: number;
}

/**
 * What is known of the position after one move.
 */
export interface MoveOutlook {
    /**
     * The move.
     */
    move: Move;
    /**
     * Whether the board can be cleared in the moves left after it.
     */
    status: Outlook;
    /**
     * When winnable: the fewest moves still needed after it; 0 if it clears the board.
     */
    needed?: number;
    /**
     * While unknown: at least so many moves are still needed after it.
     */
    lowerBound?: number;
}

/**
 * What is measured of a puzzle, and an estimate from that of how hard it is. The last four
 * measures are taken along the first shortest solution in move order.
 */
export interface Rating {
    /**
     * The band that the score falls in.
     */
    difficulty: Difficulty;
    /**
     * A heuristic: one more is about twice as many tries.
     */
    score: number;
    /**
     * The length of a shortest solution.
     */
    length: number;
    /**
     * The shortest solutions, as counted by [`Solutions::count`](crate::coach::Solutions::count).
     */
    solutions: number;
    /**
     * The moves that clear nothing.
     */
    quietMoves: number;
    /**
     * The other moves on the way that clear something, but are on no shortest solution.
     */
    traps: number;
    /**
     * The most clears in a row that one move sets off.
     */
    longestCascade: number;
    /**
     * The clears in which a row and a column share a block.
     */
    crosses: number;
}

/**
 * Whatever was typed or painted: its blocks may float or stand in runs.
 */
export interface Draft {
    /**
     * `cells[x][y]` is a colour, or 0 if empty. Every column has an entry for each row.
     */
    cells: number[][];
    /**
     * The number of moves.
     */
    limit?: number;
    /**
     * Left out, it is `exact` with a limit, else `shortest`.
     */
    goal?: Goal;
    /**
     * Whether two blocks of one colour may swap: true by default.
     */
    equalSwaps?: boolean;
    /**
     * Whether a block may swap with the one above or below it: false by default.
     */
    verticalSwaps?: boolean;
}

/**
 * Where a line of play went wrong. Step k is the position after k moves.
 */
export interface LastWinnable {
    /**
     * Whether every step is known to be winnable or lost.
     */
    finished: boolean;
    /**
     * The latest step proven winnable, if any is.
     */
    step?: number;
    /**
     * The earliest step proven lost, if any is.
     */
    lostFrom?: number;
}

/**
 * Whether a position can be cleared in the moves that are left.
 */
export type Outlook = "winnable" | "lost" | "unknown";

/**
 * Whether an output is the right one, and if not, the first thing wrong with it.
 * It serialises as its fields and a kebab-case `code`.
 */
export type Verdict = { code: "accepted" } | { code: "undecided" } | { code: "unreadable"; line: number; text: string } | { code: "no-output" } | { code: "illegal-move"; index: number; move: Move; why: Illegal } | { code: "empty-early"; after: number; due: number } | { code: "wrong-length"; found: number; limit: number } | { code: "blocks-left"; count: number } | { code: "not-shortest"; found: number; shorter: number } | { code: "not-first"; index: number } | { code: "missed-answer" };

/**
 * Which list of moves is the answer.
 */
export type Goal = "exact" | "shortest";

/**
 * Why a move cannot be played.
 */
export type Illegal = "no-block" | "off-board" | "vertical-swap" | "nothing-above" | "equal-swap";

/**
 * Why a puzzle has no answer.
 */
export type Reason = { code: "too-few-blocks"; colour: number; count: number } | { code: "needs-more-moves"; count: number } | { code: "no-exact-answer"; count: number } | { code: "empty-board" } | { code: "never-clears" };

import type { ErrorInfo } from "../error.js";


/**
 * A piece of work, as the wrapper drives it.
 */
export class Job {
    free(): void;
    /**
     * Says whether another worker hunts for short answers to the same puzzle.
     */
    huntElsewhere(elsewhere: boolean): void;
    /**
     * Checks the input and prepares the work of this name.
     */
    constructor(name: string, input: any, memory_mib: number);
    /**
     * The result, or what is known so far.
     */
    report(): any;
    /**
     * Works for about this long, and at least one step. Returns true once the work is done.
     */
    run(ms: number): boolean;
}

export function decode(link: any): Shared;

export function emptyDraft(game: any): Draft;

export function encode(input: any): string;

export function legalMoves(puzzle: any): Move[];

export function losses(input: any, format: any): Loss[];

export function packCode(pack: any): string;

export function packJson(pack: any): string;

export function parse(input: any, settings: any): Shared;

export function read(input: any, settings: any): Reading;

/**
 * Runs a job until it is done or its time is up, and returns its last report.
 */
export function runJob(name: string, input: any, memory_mib: number, time_limit_ms: number, on_progress?: Function | null): any;

export function settle(draft: any): Draft;

export function simulate(puzzle: any, moves: any): Replay;

export function toDraft(puzzle: any): Draft;

/**
 * The trap inputs.
 */
export function traps(): Trap[];

export function validate(draft: any): Puzzle;

export function write(input: any, format: any): string;

export function writeMoves(moves: any): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_job_free: (a: number, b: number) => void;
    readonly decode: (a: any) => [number, number, number];
    readonly emptyDraft: (a: any) => [number, number, number];
    readonly encode: (a: any) => [number, number, number, number];
    readonly job_huntElsewhere: (a: number, b: number) => void;
    readonly job_new: (a: number, b: number, c: any, d: number) => [number, number, number];
    readonly job_report: (a: number) => [number, number, number];
    readonly job_run: (a: number, b: number) => number;
    readonly legalMoves: (a: any) => [number, number, number];
    readonly losses: (a: any, b: any) => [number, number, number];
    readonly packCode: (a: any) => [number, number, number, number];
    readonly packJson: (a: any) => [number, number, number, number];
    readonly parse: (a: any, b: any) => [number, number, number];
    readonly read: (a: any, b: any) => [number, number, number];
    readonly runJob: (a: number, b: number, c: any, d: number, e: number, f: number) => [number, number, number];
    readonly settle: (a: any) => [number, number, number];
    readonly simulate: (a: any, b: any) => [number, number, number];
    readonly toDraft: (a: any) => [number, number, number];
    readonly traps: () => [number, number, number];
    readonly validate: (a: any) => [number, number, number];
    readonly write: (a: any, b: any) => [number, number, number, number];
    readonly writeMoves: (a: any) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
