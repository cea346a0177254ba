import { serve, tell } from "../remote";
import { run } from "./run";

const functions = {
  run: (module: WebAssembly.Module, input: string) => run(module, input, tell),
};

export type RunnerFunctions = typeof functions;

serve(functions);
