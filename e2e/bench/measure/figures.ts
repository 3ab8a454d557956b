export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const threeDigits = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });

export function printTable(title: string, head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) =>
    cells.map((cell) => (typeof cell === 'number' ? threeDigits.format(cell) : cell)).join(' | '),
  );
  console.log(`\n### ${title}\n\n${lines.map((line) => `| ${line} |`).join('\n')}`);
}

/** Measurements by row and column, in the order first seen. A cell shows the median of its own. */
export class Figures {
  readonly #rows = new Map<string, Map<string, number[]>>();

  add(row: string, column: string, value: number): void {
    const cells = this.#rows.get(row) ?? new Map<string, number[]>();
    this.#rows.set(row, cells.set(column, [...(cells.get(column) ?? []), value]));
  }

  /** With `subject`, also the median of that column's ratio to each other, taken round by round. */
  print(title: string, subject?: string): void {
    const columns = [...new Set([...this.#rows.values()].flatMap((cells) => [...cells.keys()]))];
    const others = subject ? columns.filter((column) => column !== subject) : [];
    const rows = Array.from(this.#rows, ([row, cells]) => {
      const ours = cells.get(subject ?? '') ?? [];
      const ratios = others.map((other) => cells.get(other)?.map((value, round) => (ours[round] ?? 0) / value));
      return [
        row,
        ...[...columns.map((column) => cells.get(column)), ...ratios].map((all) => (all ? median(all) : '')),
      ];
    });
    printTable(title, ['', ...columns, ...others.map((other) => `÷ ${other}`)], rows);
  }
}
