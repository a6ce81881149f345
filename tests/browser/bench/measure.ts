export function report(what: string, times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, 99th percentile ${at(0.99)}, most ${at(1)} (${times.length} times)`,
  );
}
