/** The code of the first of some language tags, such as `ko-KR`, that is a key of `spoken`. */
export function firstSpoken<Code extends string>(
  tags: readonly string[],
  spoken: Record<Code, unknown>,
): Code | undefined {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Code => Object.hasOwn(spoken, code));
}
