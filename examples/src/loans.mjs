const DAY_MS = 24 * 60 * 60 * 1000;
const LOAN_DAYS = 7;

export function dueDate(borrowedOn) {
  return new Date(Date.parse(borrowedOn) + LOAN_DAYS * DAY_MS).toISOString().slice(0, 10);
}

export function daysLate({ dueOn, returnedOn }) {
  return Math.max(0, (Date.parse(returnedOn) - Date.parse(dueOn)) / DAY_MS);
}
