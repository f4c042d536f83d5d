export interface Cell<Value = unknown> {
  value: Value;
  /** The revision at which the value last became another. */
  changedAt: number;
}

type Compute = (subject: never) => unknown;

interface Computed extends Cell {
  readonly subject: object;
  readonly compute: Compute;
  inputs: readonly (Cell | Computed)[];
  checkedAt: number;
}

/**
 * Keeps results until something that they read has changed. Nothing is pushed: a result looks at
 * its inputs when it is next asked for, and one that comes out the same spares those built on it.
 */
export class Memo {
  private revision = 0;
  private readonly results = new Map<Compute, WeakMap<object, Computed>>();
  /** What the computation in progress has read so far. */
  private reads: Cell[] | undefined;

  input<Value>(value: Value): Cell<Value> {
    return { value, changedAt: this.revision };
  }

  read<Value>(cell: Cell<Value>): Value {
    if (this.reads && this.reads.at(-1) !== cell) this.reads.push(cell);
    return cell.value;
  }

  write<Value>(cell: Cell<Value>, value: Value): void {
    cell.value = value;
    cell.changedAt = ++this.revision;
  }

  remember<Subject extends object, Result>(
    subject: Subject,
    compute: (subject: Subject) => Result,
  ): Result {
    let results = this.results.get(compute);
    if (!results) this.results.set(compute, (results = new WeakMap()));
    let cell = results.get(subject);
    if (cell) this.update(cell);
    else {
      cell = {
        value: undefined,
        changedAt: this.revision,
        subject,
        compute,
        inputs: [],
        checkedAt: -1,
      };
      this.run(cell);
      results.set(subject, cell);
    }
    return this.read(cell) as Result;
  }

  private update(cell: Computed): void {
    if (cell.checkedAt === this.revision) return;
    const isStale = cell.inputs.some((input) => {
      if ('compute' in input) this.update(input);
      return input.changedAt > cell.checkedAt;
    });
    if (isStale) this.run(cell);
    else cell.checkedAt = this.revision;
  }

  private run(cell: Computed): void {
    const outerReads = this.reads;
    this.reads = [];
    try {
      const value = cell.compute(cell.subject as never);
      if (value !== cell.value) cell.changedAt = this.revision;
      cell.value = value;
      cell.inputs = this.reads;
      cell.checkedAt = this.revision;
    } finally {
      this.reads = outerReads;
    }
  }
}
