/** Whole percentages that add up to 100: what rounding down leaves over goes to those that it cost most. */
export function shares(counts: readonly number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const parts = counts.map((count) => ({
    whole: Math.floor((100 * count) / total),
    rest: (100 * count) % total,
  }));
  const spare = parts.reduce((left, { whole }) => left - whole, 100);
  for (const part of [...parts].sort((a, b) => b.rest - a.rest).slice(0, spare)) part.whole++;
  return parts.map(({ whole }) => whole);
}
