import { defineConfig } from "vitest/config";

const browserTests = ["tests/browser/**/*.test.ts", "tests/host/**/*.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: "tests/support/build.ts",
    maxWorkers: 2,
    cache: false,
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: browserTests,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: browserTests,
          env: { SOAK_EXCHANGES: mode === "long" ? "2000" : "40" },
          testTimeout: 240_000,
          hookTimeout: 240_000,
          // A page on a busy machine can lose a click. Vitest names each test that needed its second try.
          retry: process.env.CI ? 1 : 0,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
}));
