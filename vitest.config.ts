import { defineConfig } from "vitest/config";

const INSTALLS = "tests/install/**";
const ENGINES = "tests/engines/**";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The package is tested as users load it, not as Vite would transform it.
    server: { deps: { external: [/\/pkg\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["{tests,www/src}/**/*.test.ts"],
          exclude: [INSTALLS, ENGINES],
        },
      },
      {
        extends: true,
        test: {
          name: "engines",
          include: [`${ENGINES}/*.test.ts`],
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
      {
        extends: true,
        test: {
          name: "install",
          include: [`${INSTALLS}/*.test.ts`],
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
