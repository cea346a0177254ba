/* tslint:disable */
/* eslint-disable */

/** An argument as JSON text. Only `toJson` makes one. */
export type Json = string & { readonly json: true };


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
 * A cause that is no [`Bug`](crate::check::Bug). `texts.json` has the words for each.
 */
export type Symptom = "white-space" | "extra-output" | "too-slow" | "other-file" | "always-crashes" | "never-ends" | "never-prints" | "always-no-answer" | "ignores-input" | "overflows-full-column" | "overflows-colour-ten";

/**
 * A fact about a run.
 */
export interface Feature {
    /**
     * Its kind.
     */
    code: FeatureCode;
    /**
     * The count, row or column that it speaks of, or else 0.
     */
    n: number;
}

/**
 * A file of a package.
 */
export interface TestFile {
    /**
     * Its path in the package, with `/` between folders.
     */
    name: string;
    /**
     * Its content.
     */
    text: string;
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
 * A kind of [`WhiteSpace`].
 */
export type Spacing = "byte-order-mark" | "blank-line" | "leading-space" | "doubled-space" | "other-character";

/**
 * A kind of feature. Those about moves hold if the right moves or the program's own show
 * them. Of two that fit equally well, the earlier is reported.
 */
export type FeatureCode = "has-answer" | "no-answer" | "fewer-moves-clear" | "one-move" | "moves-at-least" | "colour-at-least" | "height-at-least" | "full-column" | "left-move" | "right-move" | "swap" | "equal-swap" | "slide" | "move-in-row" | "move-from-column" | "move-into-column" | "idle-move" | "cascade-at-least" | "horizontal-run" | "vertical-run" | "horizontal-run-in-row" | "horizontal-run-in-column" | "vertical-run-in-column" | "vertical-run-in-row" | "run-at-least" | "cross" | "two-colours-clear" | "fall-after-move" | "fall-after-clear" | "fall-at-least" | "fall-in-column" | "fall-from-row" | "fall-to-row" | "two-gaps" | "left-only-in-column" | "block-in-column" | "blocks-at-least";

/**
 * A line of a grid that could be either a title or a row.
 *
 * ```
 * use mayan::format::{Content, Options, read};
 * let reading = read("Board\naabab", Options::default())?;
 * let Content::Board(found) = reading.content else { panic!() };
 * assert!(found.doubt.is_some_and(|doubt| doubt.line == 1 && doubt.ignored));
 * # Ok::<(), mayan::format::Error>(())
 * ```
 */
export interface Doubt {
    /**
     * Its number, from 1.
     */
    line: number;
    /**
     * Its text, shortened.
     */
    text: string;
    /**
     * True if it was taken for a title, and false if it was read as blocks.
     */
    ignored: boolean;
}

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
export type Bug = "skips-equal-swaps" | "accepts-early-clear" | "prefers-shortest" | "left-before-right" | "orders-by-pairs" | "rows-first" | "never-moves-left" | "moves-empty-cells" | "breaks-crosses" | "clears-only-three" | "clears-connected" | "no-cascades" | "clears-before-falling" | "clears-in-mid-fall" | "misreads-full-column" | "reads-ten-as-zero" | "reads-single-digits" | "skips-seen-positions" | "needs-multiples-of-three" | "counts-from-one" | "prints-y-first" | "misses-top-vertical-run" | "rechecks-only-cleared-cells" | "stops-after-early-clear" | "skips-positions-seen-earlier";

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
 * A run on an input like the contest's.
 */
export interface ContestRun {
    /**
     * The input's `n`.
     */
    moves: number;
    /**
     * Its blocks.
     */
    blocks: number;
    /**
     * How the run went.
     */
    outcome: Outcome;
    /**
     * How long it took.
     */
    ms: number;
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
 * A title, an author and titled levels. Its texts are plain text, never markup.
 */
export interface Pack {
    format: "mayan-pack";
    version: 1;
    /**
     * At most 200 characters.
     */
    title: string;
    /**
     * At most 200 characters.
     */
    author: string;
    /**
     * 1 to 500, in the order of play.
     */
    levels: Level[];
    /**
     * By language tag, then by any text of the pack: what to show in its place.
     */
    translations?: Record<string, Record<string, string>>;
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
 * A very small input on which a bug changes the output.
 */
export interface Pitfall {
    /**
     * The bug.
     */
    bug: Bug;
    /**
     * The input.
     */
    puzzle: Puzzle;
    /**
     * The input as contest text.
     */
    input: string;
    /**
     * The right output.
     */
    expected: string;
    /**
     * What a program with the bug prints.
     */
    output: string;
    /**
     * The moves of the right output; none for `-1`.
     */
    expectedMoves: Move[];
    /**
     * The moves of the wrong output, which need not be legal; none for `-1`.
     */
    moves: Move[];
    /**
     * The columns as that program sees them: once read, and after each of its moves. If it prints
     * `-1`, they follow the right moves instead.
     */
    believed: number[][][];
}

/**
 * A way of writing a puzzle or its moves.
 *
 * ```
 * use mayan::format::{Format, Options, read};
 * assert_eq!(read("2 1 1", Options::default())?.format, Format::Moves);
 * assert_eq!(Format::from_name("grid"), Some(Format::Grid));
 * # Ok::<(), mayan::format::Error>(())
 * ```
 */
export type Format = "link" | "json" | "moves" | "contest" | "grid" | "stack";

/**
 * How far a search has got.
 */
export interface PlainProgress {
    /**
     * The moves played, each of which made a position.
     */
    positions: number;
    finished: boolean;
    /**
     * Once finished: the answer, if one was found.
     */
    answer?: Move[];
}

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
 * One move tried.
 */
export interface Tried {
    /**
     * The moves from the start, ending in the one tried.
     */
    line: Move[];
    /**
     * The length of the lists being searched. It grows if the goal is the fewest moves.
     */
    depth: number;
    branch: Branch;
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
 * One puzzle of a pack.
 */
export interface Level {
    /**
     * At most 200 characters.
     */
    title: string;
    /**
     * Neighbouring levels with the same name here form a chapter. At most 200 characters.
     */
    chapter?: string;
    /**
     * A tip to show with the level. At most 1,000 characters.
     */
    note?: string;
    /**
     * Its limit is read as "at most".
     */
    puzzle: Puzzle;
}

/**
 * One thing that is wrong with a program, shown on the simplest input found.
 */
export interface Fault {
    /**
     * How the run went.
     */
    outcome: Outcome;
    /**
     * The run's number, from 0.
     */
    run: number;
    /**
     * How many planned inputs show the fault.
     */
    failed: number;
    /**
     * Whether a contest-like input is among them.
     */
    costsPoints: boolean;
    /**
     * The cause, if a known one fits.
     */
    cause?: Cause;
    /**
     * Where no known bug fits: up to two features that set the failures apart.
     */
    features: Feature[];
    /**
     * True for "it fails whenever the features hold", false for "it fails only when they hold".
     */
    always: boolean;
    /**
     * For the cause `white-space`: what and where.
     */
    whiteSpace?: WhiteSpace;
    /**
     * For the cause `other-file`: its name.
     */
    strayFile?: string;
    /**
     * The input, as contest text.
     */
    input: string;
    /**
     * The input.
     */
    puzzle: Puzzle;
    /**
     * The first 2,000 characters of what the program printed.
     */
    output: string;
    /**
     * The right output.
     */
    expected: string;
    /**
     * For a wrong answer that is more than white space: the first thing wrong with it.
     */
    verdict?: Verdict;
    /**
     * The program's moves, as far as they are legal.
     */
    moves: Move[];
    /**
     * The right moves; none for `-1`.
     */
    expectedMoves: Move[];
    /**
     * How many moves the two lists share before they differ.
     */
    partsAt: number;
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
 * The rule that an [`Alternative`] changes.
 */
export type Change = "moves" | "vertical" | "equal";

/**
 * The run that took longest.
 */
export interface Slowest {
    /**
     * How long it took.
     */
    ms: number;
    /**
     * Its input, as contest text.
     */
    input: string;
    /**
     * The input's `n`.
     */
    moves: number;
    /**
     * Its blocks.
     */
    blocks: number;
}

/**
 * The same board under other rules.
 */
export interface Alternative {
    /**
     * What differs.
     */
    change: Change;
    /**
     * The puzzle to search.
     */
    puzzle: Puzzle;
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
 * What a job is to do. It is plain data, so it can be sent to a worker as it is.
 */
export type Order = { solve: { puzzle: Json; known?: Json } } | { hint: { position: Json } } | { analyse: { position: Json } } | { review: { puzzle: Json; moves: Json } } | { count: { position: Json } } | { generate: { recipe: Json } } | { daily: { date: Json; game: Json } } | { rate: { puzzle: Json } } | { verify: { pack: Json } } | { check: { puzzle: Json; output: string } };

/**
 * What a judge says of a run.
 */
export type Outcome = "accepted" | "wrong-answer" | "time-limit" | "runtime-error" | "output-limit";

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
export type Reading = { kind: "board"; format: Format; draft: Draft; puzzle?: Puzzle; moves?: Move[]; step?: number; game?: Game; guessed: boolean; doubt?: Doubt; fault?: ErrorInfo; flipped?: Draft } | { kind: "moves"; format: Format; moves: Move[] } | { kind: "set"; format: Format; entries: SetEntry[] };

/**
 * What became of a move that the search tried.
 */
export type Branch = { code: "deeper" } | { code: "cleared" } | { code: "out-of-moves" } | { code: "empty-early" } | { code: "left-swap" } | { code: "equal-swap" } | { code: "too-few"; colour: number; count: number } | { code: "failed-before" } | { code: "too-far"; needed: number };

/**
 * What breaks the rules or their limits. It serialises as its fields and a kebab-case `code`.
 */
export type RulesFault = { code: "bad-width"; value: number } | { code: "bad-rows"; value: number } | { code: "bad-colour"; value: number } | { code: "bad-limit"; value: number } | { code: "column-too-tall"; x: number; blocks: number; rows: number } | { code: "missing-limit" } | { code: "floating"; cells: Cell[] } | { code: "run"; cells: Cell[] } | { code: "too-many-moves"; value: number } | { code: "illegal-move"; index: number; move: Move; why: Illegal };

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
    /**
     * The first white space that contest judges reject. The verdict forgives it.
     */
    whiteSpace?: WhiteSpace;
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
 * What keeps a text from being read or written.
 */
export type FormatFault = { code: "too-large" } | { code: "empty" } | { code: "no-board" } | { code: "not-text" } | { code: "moves-only" } | { code: "no-answer-only" } | { code: "several-puzzles"; count: number } | { code: "is-pack" } | { code: "not-a-pack" } | { code: "newer-pack" } | { code: "bad-json"; expected: string } | { code: "too-deep" } | { code: "unknown-key"; key: string; known: string } | { code: "missing-key"; key: string } | { code: "duplicate-key"; key: string } | { code: "bad-value"; expected: string; found: string } | { code: "bad-step"; value: number; count: number } | { code: "damaged-link" } | { code: "newer-link" } | { code: "not-a-number"; found: string } | { code: "no-limit-line" } | { code: "too-few-columns"; count: number; width: number } | { code: "missing-zero"; x: number } | { code: "left-over"; found: string; x: number } | { code: "bad-cell"; found: string } | { code: "mixed-cells"; found: string } | { code: "too-many-colours"; found: string } | { code: "too-wide"; count: number; width: number } | { code: "too-tall"; count: number; rows: number } | { code: "limit-or-block"; value: number } | { code: "grid-or-stack" } | { code: "bad-move"; found: string } | { code: "puzzle-type"; found: string } | { code: "garbage-block" } | { code: "grey-block" } | { code: "too-many-puzzles" } | { code: "not-a-stack" } | { code: "wrong-size"; width: number; height: number } | ({ code: "rules" } & RulesFault);

/**
 * What kind of puzzle to make. It needs a length, a difficulty, or both.
 */
export interface Recipe {
    /**
     * The length of the shortest solution, 1 to 8.
     */
    length?: number;
    /**
     * The difficulty that the puzzle must be rated at.
     */
    difficulty?: Difficulty;
    /**
     * The game whose size and rules to take: `mayan` by default.
     */
    game?: Game;
    /**
     * The number of columns, in place of the game's.
     */
    width?: number;
    /**
     * The height, in place of the game's.
     */
    rows?: number;
    /**
     * Whether blocks may swap vertically, in place of the game's rule.
     */
    verticalSwaps?: boolean;
    /**
     * How many colours it has; by default, as many as suit its blocks.
     */
    colours?: number;
    /**
     * About how many blocks it has; by default, as many as suit its length and size.
     */
    blocks?: number;
    /**
     * Whether just one list of moves may be shortest.
     */
    unique?: boolean;
    /**
     * A whole number, at random by default. The same recipe and seed give the same puzzles.
     */
    seed?: number;
    /**
     * How many puzzles to make, 1 (the default) to 1000.
     */
    count?: number;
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
 * Whether a program is right, whether it would lose points, and whether it is fast enough.
 */
export interface TestReport {
    /**
     * Until this is true, faults may be added, merged or explained otherwise.
     */
    finished: boolean;
    /**
     * That of the first fault, or accepted while there is none.
     */
    outcome: Outcome;
    /**
     * How many inputs are planned. Some are left out after repeated time-outs.
     */
    planned: number;
    /**
     * How many of them have been run.
     */
    tested: number;
    /**
     * How many of those failed.
     */
    failed: number;
    /**
     * The distinct faults. Wrong answers and crashes come before slowness, and among them those
     * that cost points come first.
     */
    faults: Fault[];
    /**
     * The runs on the ten contest-like inputs so far.
     */
    contest: ContestRun[];
    /**
     * Out of 100, once all ten have been run.
     */
    score?: number;
    /**
     * The longest run.
     */
    slowest?: Slowest;
    /**
     * The limit for each run.
     */
    timeLimitMs: number;
}

/**
 * Whether an output is the right one, and if not, the first thing wrong with it.
 * It serialises as its fields and a kebab-case `code`.
 */
export type Verdict = { code: "accepted" } | { code: "undecided" } | { code: "unreadable"; line: number; text: string } | { code: "no-output" } | { code: "illegal-move"; index: number; move: Move; why: Illegal } | { code: "empty-early"; after: number; due: number } | { code: "wrong-length"; found: number; limit: number } | { code: "blocks-left"; count: number } | { code: "not-shortest"; found: number; shorter: number } | { code: "not-first"; index: number } | { code: "missed-answer" };

/**
 * Which cuts are switched on.
 */
export interface Ideas {
    /**
     * A swap to the left is also a swap to the right of the other block, and that one comes first
     * in move order. So the first answer holds no swap to the left.
     */
    leftSwaps: boolean;
    /**
     * Blocks clear only in threes or more, and none is ever added.
     */
    tooFew: boolean;
    /**
     * Whether a position clears in so many moves does not depend on how it was reached.
     */
    failures: boolean;
    /**
     * Only a move changes a block's column, and it shifts two blocks at most.
     */
    columns: boolean;
    /**
     * This one is wrong: such a swap spends a move, which an exact count may need.
     */
    equalSwaps: boolean;
}

/**
 * Which list of moves is the answer.
 */
export type Goal = "exact" | "shortest";

/**
 * White space that Luogu, CCF and Hydro reject. They forgive only spaces at the end of a line,
 * line breaks at the end of the output, and CR LF for LF.
 *
 * ```
 * use mayan::check::{Spacing, check, traps};
 * let found = check(&traps()[0].puzzle, "0 0 1 \r\n0  0 1\r\n").white_space.unwrap();
 * assert_eq!((found.code, found.line), (Spacing::DoubledSpace, 2));
 * ```
 */
export interface WhiteSpace {
    /**
     * What is wrong.
     */
    code: Spacing;
    /**
     * The line, from 1.
     */
    line: number;
}

/**
 * Why a move cannot be played.
 */
export type Illegal = "no-block" | "off-board" | "vertical-swap" | "nothing-above" | "equal-swap";

/**
 * Why a program fails. It serialises as the code of either kind.
 */
export type Cause = Bug | Symptom;

/**
 * Why a puzzle has no answer.
 */
export type Reason = { code: "too-few-blocks"; colour: number; count: number } | { code: "needs-more-moves"; count: number } | { code: "no-exact-answer"; count: number } | { code: "empty-board" } | { code: "never-clears" };

/**
 * Why no puzzle can meet a recipe.
 */
export type Impossible = "no-room-for-run" | "no-move" | "too-many-colours";

/**
 * Why no puzzle was made. It serialises as its fields and a kebab-case `code`.
 */
export type GenerateFault = { code: "bad-recipe"; field: string; min: number; max: number; value: number } | { code: "missing-length" } | { code: "impossible-recipe"; why: Impossible } | { code: "none-found"; found: number } | { code: "bad-date" };

import type { ErrorInfo } from "../error.js";


/**
 * Helps with an order whose `Job` is `shareable`.
 */
export class Assistant {
    free(): void;
    constructor(order: Order, memory_mib: number);
    /**
     * The message for the job's `exchange`. The next one is due only after the reply.
     */
    news(): Uint32Array;
    /**
     * Takes in the job's reply. Returns whether it now has work.
     */
    receive(reply: Uint32Array | number[]): boolean;
    /**
     * Works for about this long. Returns true once it has nothing to do.
     */
    run(ms: number): boolean;
}

/**
 * An order that is being worked on.
 */
export class Job {
    free(): void;
    /**
     * Takes back the work of an assistant that is lost.
     */
    dismiss(helper: number): void;
    /**
     * Takes in the news of the assistant with this number, and gives the reply.
     */
    exchange(helper: number, news: Uint32Array | number[]): Uint32Array;
    /**
     * Says that assistants may come.
     */
    expectHelp(): void;
    /**
     * Checks the order's input and prepares the work.
     */
    constructor(order: Order, memory_mib: number);
    /**
     * The result, or what is known so far.
     */
    report(): any;
    /**
     * Works for about this long, and at least one step. Returns true once the work is done.
     */
    run(ms: number): boolean;
    /**
     * Whether an `Assistant` in another worker can help with it.
     */
    shareable(): boolean;
    /**
     * Whether it has nothing to do until an assistant's news comes, or one is dismissed.
     */
    waiting(): boolean;
}

/**
 * A depth-first search that can stop after any move. Its owner frees it.
 */
export class PlainSearch {
    free(): void;
    /**
     * Tries up to this many moves, and says how far the search has then got.
     */
    advance(moves: number): PlainProgress;
    /**
     * Prepares a search with these cuts switched on.
     */
    constructor(puzzle: Json, ideas: Ideas);
    /**
     * Tries the next move, unless the search is finished.
     */
    step(): Tried | undefined;
}

/**
 * One test of one program.
 */
export class Tester {
    free(): void;
    /**
     * A test that has run nothing yet.
     */
    constructor(seed: number, time_limit_ms: number);
    /**
     * The next input, or none once the test is over.
     */
    next(): string | undefined;
    /**
     * What the program did with that input.
     */
    record(ending: string, output: string, ms: number, stray_file?: string | null): void;
    /**
     * What is known so far.
     */
    report(): TestReport;
}

/**
 * The other rules worth trying on a puzzle that has no answer for this reason.
 */
export function alternatives(puzzle: string, reason: string): Alternative[];

export function decode(link: string): Shared;

export function decodeBytes(bytes: Uint8Array | number[]): string;

export function emptyDraft(game: string): Draft;

export function encode(shared: string): string;

export function encodePack(pack: string): string;

export function legalMoves(puzzle: string): Move[];

export function limits(): any;

export function losses(shared: string, format: string): Loss[];

export function parse(text: string, options: string): Shared;

/**
 * An example of each bug.
 */
export function pitfalls(): Pitfall[];

export function read(text: string, options: string): Reading;

/**
 * The pack in a file, a link or a code, as JSON.
 */
export function readPack(text: string): string;

export function settle(draft: string): Draft;

export function simulate(puzzle: string, moves: string): Replay;

/**
 * The files of a package of tests.
 */
export function testPackage(seed: number, layout: string): TestFile[];

export function toDraft(puzzle: string): Draft;

/**
 * The trap inputs.
 */
export function traps(): Trap[];

export function validate(draft: string): Puzzle;

export function whyIllegal(puzzle: string, moves: string): Illegal | undefined;

export function write(shared: string, format: string): string;

export function writeMoves(moves: string): string;

export function writePack(pack: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_assistant_free: (a: number, b: number) => void;
    readonly __wbg_job_free: (a: number, b: number) => void;
    readonly __wbg_plainsearch_free: (a: number, b: number) => void;
    readonly __wbg_tester_free: (a: number, b: number) => void;
    readonly alternatives: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly assistant_new: (a: any, b: number) => [number, number, number];
    readonly assistant_news: (a: number) => [number, number];
    readonly assistant_receive: (a: number, b: number, c: number) => number;
    readonly assistant_run: (a: number, b: number) => number;
    readonly decode: (a: number, b: number) => [number, number, number];
    readonly decodeBytes: (a: number, b: number) => [number, number, number, number];
    readonly emptyDraft: (a: number, b: number) => [number, number, number];
    readonly encode: (a: number, b: number) => [number, number, number, number];
    readonly encodePack: (a: number, b: number) => [number, number, number, number];
    readonly job_dismiss: (a: number, b: number) => void;
    readonly job_exchange: (a: number, b: number, c: number, d: number) => [number, number];
    readonly job_expectHelp: (a: number) => void;
    readonly job_new: (a: any, b: number) => [number, number, number];
    readonly job_report: (a: number) => [number, number, number];
    readonly job_run: (a: number, b: number) => number;
    readonly job_shareable: (a: number) => number;
    readonly job_waiting: (a: number) => number;
    readonly legalMoves: (a: number, b: number) => [number, number, number];
    readonly limits: () => [number, number, number];
    readonly losses: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly parse: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly pitfalls: () => [number, number, number];
    readonly plainsearch_advance: (a: number, b: number) => [number, number, number];
    readonly plainsearch_new: (a: number, b: number, c: any) => [number, number, number];
    readonly plainsearch_step: (a: number) => [number, number, number];
    readonly read: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly readPack: (a: number, b: number) => [number, number, number, number];
    readonly settle: (a: number, b: number) => [number, number, number];
    readonly simulate: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly testPackage: (a: number, b: number, c: number) => [number, number, number];
    readonly tester_new: (a: number, b: number) => number;
    readonly tester_next: (a: number) => [number, number];
    readonly tester_record: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => void;
    readonly tester_report: (a: number) => [number, number, number];
    readonly toDraft: (a: number, b: number) => [number, number, number];
    readonly traps: () => [number, number, number];
    readonly validate: (a: number, b: number) => [number, number, number];
    readonly whyIllegal: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly write: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly writeMoves: (a: number, b: number) => [number, number, number, number];
    readonly writePack: (a: number, b: number) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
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
