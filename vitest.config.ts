import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/{unit,package}/**/*.test.ts", "www/**/*.test.ts"],
    testTimeout: 60_000,
    // The package is tested as users load it, not as Vite would transform it.
    server: { deps: { external: [/\/pkg\//] } },
  },
});
