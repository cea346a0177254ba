// Bundles two scripts with the bundler named as the argument, which is told nothing of the package.

import { resolve } from "node:path";

const bundler = process.argv[2];
const entry = { element: "./element.js", solver: "./solver.js" };
const out = resolve(`${bundler}-out`);

if (bundler === "esbuild") {
  const { build } = await import("esbuild");
  await build({ entryPoints: entry, outdir: out, bundle: true, format: "esm" });
} else {
  const { default: webpack } = await import("webpack");
  // Minifying would take most of the time.
  const options = { mode: "production", optimization: { minimize: false } };
  webpack({ ...options, entry, output: { path: out } }, (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString());
  });
}
