import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,conformance,cli,protocol}/**/*.test.ts'],
    setupFiles: ['test/support/scratch-home.ts'],
    testTimeout: 60_000,
  },
});
