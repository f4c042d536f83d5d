import { defineConfig } from 'vitest/config';

// The workbench is the same on every system, and Linux is where its programs can be fetched.
const isSupported = process.platform === 'linux';
if (!isSupported) console.log('The browser tests run on Linux only.');

export default defineConfig({
  test: {
    include: isSupported ? ['test/browser/*.test.ts'] : [],
    globalSetup: isSupported ? ['test/browser/support/fetch-programs.ts'] : [],
    passWithNoTests: !isSupported,
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
