import { daysLate } from './loans.mjs';

const CENTS_PER_DAY = 50;

export function lateFee(loan, tool) {
  return Math.min(daysLate(loan) * CENTS_PER_DAY, tool.depositCents);
}
