// Runs the tools of LLVM, which are one WASI program, on files in memory. The build uses this too.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

/** Contents by path from the root, such as `usr/include/stdio.h`. */
export type Files = Record<string, Uint8Array>;

export interface ToolResult {
  succeeded: boolean;
  /** Standard output and standard error, together. */
  log: string;
}

export interface Llvm {
  run(command: string[]): Promise<ToolResult>;
  read(name: string): Uint8Array<ArrayBuffer>;
  write(path: string, data: Uint8Array): void;
}

/** A template's errors can run to megabytes, of which nobody reads the end. */
const MOST_LOG_LENGTH = 100_000;
/** Errors have room of their own, so that no number of warnings can hide them. */
const ERROR_ROOM = 100_000;

/**
 * The shim copies a whole file at each write. An object file spells out every zero of a global
 * array, in small writes, so a large array would take minutes. This doubles the room instead.
 */
function growCheaply(opened: OpenFile): void {
  const write = opened.fd_write.bind(opened);
  opened.fd_write = (bytes) => {
    const { data } = opened.file;
    const length = Number(opened.file_pos) + bytes.length;
    if (length > data.buffer.byteLength) {
      opened.file.data = new Uint8Array(new ArrayBuffer(2 * length), 0, length);
      opened.file.data.set(data);
    } else if (length > data.length) {
      opened.file.data = new Uint8Array(data.buffer, 0, length);
    }
    return write(bytes);
  };
}

class Root extends PreopenDirectory {
  override path_open(
    ...request: Parameters<PreopenDirectory["path_open"]>
  ): ReturnType<PreopenDirectory["path_open"]> {
    const result = super.path_open(...request);
    if (result.fd_obj instanceof OpenFile) growCheaply(result.fd_obj);
    return result;
  }
}

export function createLlvm(module: WebAssembly.Module, files: Files): Llvm {
  const root = new Directory([]);

  function write(path: string, data: Uint8Array): void {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    let folder = root;
    for (const part of folders) {
      const found = folder.contents.get(part);
      const inner = found instanceof Directory ? found : new Directory([]);
      folder.contents.set(part, inner);
      folder = inner;
    }
    // The constructor would copy the data.
    folder.contents.set(name, Object.assign(new File([]), { data }));
  }

  function read(name: string): Uint8Array<ArrayBuffer> {
    const file = root.contents.get(name);
    if (!(file instanceof File)) throw new Error(`LLVM wrote no ${name}`);
    return file.data.slice();
  }

  async function run(command: string[]): Promise<ToolResult> {
    // A tool renames a temporary file to its output, and the shim will not rename over a file.
    if (command.includes("-o")) root.contents.delete(command[command.indexOf("-o") + 1] ?? "");
    let log = "";
    const logger = ConsoleStdout.lineBuffered((line) => {
      const room = MOST_LOG_LENGTH + (line.includes("error: ") ? ERROR_ROOM : 0) - log.length;
      if (room > 0) log += `${line.slice(0, room)}\n`;
    });
    const fds = [new OpenFile(new File([])), logger, logger, new Root("/", root.contents)];
    const wasi = new WASI(["llvm", ...command], [], fds, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(module, imports);
    const status = wasi.start(instance as unknown as Parameters<WASI["start"]>[0]);
    return { succeeded: status === 0, log };
  }

  for (const [path, data] of Object.entries(files)) write(path, data);
  return { run, read, write };
}
