/** A piece of a gzipped file. Its name holds a hash of its contents. */
export interface Part {
  /** From the site's folder. */
  path: string;
  bytes: number;
}

/** The compiler's two files, as `plugins/compiler.ts` made them. */
export interface Manifest {
  /** Clang, the linker and the other tools, as one WebAssembly module. */
  llvm: Part[];
  /** A zip of the headers and libraries. */
  system: Part[];
}
