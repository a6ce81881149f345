/** A repeatable number from 0 to 1, which looks random. */
export function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed << 13), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
