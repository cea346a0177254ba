// All that a program can reach: its input, its output and a few files of its own, in memory.

import { Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import { MOST_OUTPUT_BYTES } from "./limits";

const INPUT_FILE = "mayan.in";
const OUTPUT_FILE = "mayan.out";

const MOST_ERROR_BYTES = 2000;
const MOST_OPENS = 64;
const MOST_NAME_LENGTH = 100;

/** Thrown through the program, to end it. */
export class OutputLimit extends Error {}

/** A file that can only be added to, so that no seek can make it large. */
class Sink extends Fd {
  readonly #buffer: Uint8Array;
  readonly #isCapped: boolean;
  #length = 0;

  /** Past its room, a capped one ends the program, and another drops the rest. */
  constructor(room: number, isCapped: boolean) {
    super();
    this.#buffer = new Uint8Array(room);
    this.#isCapped = isCapped;
  }

  /** A byte order mark stays, since judges reject it. */
  get text(): string {
    const written = this.#buffer.subarray(0, this.#length);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(written);
  }

  override fd_fdstat_get(): ReturnType<Fd["fd_fdstat_get"]> {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  override fd_write(data: Uint8Array): ReturnType<Fd["fd_write"]> {
    const kept = data.subarray(0, this.#buffer.length - this.#length);
    this.#buffer.set(kept, this.#length);
    this.#length += kept.length;
    if (this.#isCapped && kept.length < data.length) throw new OutputLimit();
    return { ret: 0, nwritten: data.length };
  }
}

/** A file that can only be read. The library's read-only files can still be made longer. */
class Source extends OpenFile {
  constructor(text: string) {
    super(new File(new TextEncoder().encode(text), { readonly: true }));
  }

  override fd_allocate(): number {
    return wasi.ERRNO_BADF;
  }

  override fd_filestat_set_size(): number {
    return wasi.ERRNO_BADF;
  }
}

export interface ProgramFiles {
  /** Standard input, output and error, and the working folder. */
  fds: Fd[];
  /** `mayan.out` if the program wrote to that, or else its standard output. */
  output(): string;
  /** The start of its standard error. */
  errors(): string;
}

/** `onStrayFile` hears of each attempt to open a file that is not one of the contest's two. */
export function createFiles(input: string, onStrayFile: (name: string) => void): ProgramFiles {
  const stdout = new Sink(MOST_OUTPUT_BYTES, true);
  const stderr = new Sink(MOST_ERROR_BYTES, false);
  const written = new Map<string, Sink>();
  let opens = 0;

  function open(path: string, creates: boolean): Fd | undefined {
    if (++opens > MOST_OPENS) return undefined;
    const name = path.replace(/^(\.\/)+/, "");
    if (name === "dev/stdin") return new Source(input);
    if (name === "dev/stdout") return stdout;
    if (name === "dev/stderr") return stderr;
    if (name !== INPUT_FILE && name !== OUTPUT_FILE) onStrayFile(name.slice(0, MOST_NAME_LENGTH));
    if (!creates) return name === INPUT_FILE ? new Source(input) : undefined;
    const sink = new Sink(MOST_OUTPUT_BYTES, true);
    written.set(name, sink);
    return sink;
  }

  const folder = new PreopenDirectory(".", new Map());
  folder.path_create_directory = () => wasi.ERRNO_PERM;
  folder.path_open = (_, path, flags) => {
    const file = open(path, (flags & wasi.OFLAGS_CREAT) !== 0);
    return file ? { ret: 0, fd_obj: file } : { ret: wasi.ERRNO_NOENT, fd_obj: null };
  };

  return {
    fds: [new Source(input), stdout, stderr, folder],
    output: () => written.get(OUTPUT_FILE)?.text || stdout.text,
    errors: () => stderr.text,
  };
}
