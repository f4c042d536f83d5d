import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lateFee } from './fees.mjs';

const drill = { depositCents: 2000 };

test('a tool that comes back early costs nothing', () => {
  assert.equal(lateFee({ dueOn: '2026-03-08', returnedOn: '2026-03-05' }, drill), 0);
});

test('the fee stops at the deposit', () => {
  assert.equal(lateFee({ dueOn: '2026-03-08', returnedOn: '2026-09-01' }, drill), 2000);
});
