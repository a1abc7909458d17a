import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/build-first.ts',
    env: { UPLAN_OFFLINE: '1' },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
