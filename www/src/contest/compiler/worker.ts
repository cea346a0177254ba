import { unzipSync } from "fflate";
import { serve } from "../remote";
import { compile, lineAt } from "./compile";
import { createLlvm, type Llvm } from "./llvm";

let llvm: Llvm;

function gunzip(file: Blob, type: string): Response {
  const body = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

const functions = {
  async load(files: { llvm: Blob; system: Blob }): Promise<void> {
    const [module, zip] = await Promise.all([
      WebAssembly.compileStreaming(gunzip(files.llvm, "application/wasm")),
      gunzip(files.system, "application/zip").arrayBuffer(),
    ]);
    llvm = createLlvm(module, unzipSync(new Uint8Array(zip)));
  },
  compile: (source: string) => compile(llvm, source),
  lineAt: (offsets: number[]) => lineAt(llvm, offsets),
};

export type CompilerFunctions = typeof functions;

serve(functions);
