import type { FileFaultKind } from "../../wire/generated";

export const files = {
  notes: {
    rules: (rules: string) => `The file does not say which game this is. It was read as ${rules}.`,
    size: (size: string) => `The file does not give the board’s size. It was read as ${size}.`,
    encoding: (encoding: string) =>
      `The file’s text was read as ${encoding}. Check that its names look right.`,
    portals: (count: number) => `Portal pairs left out for breaking the rules of placing them: ${count}.`,
    oblong: (size: string) => `The board is ${size}. Walls fill the rest of a square one.`,
    damaged: "Some of the file’s text could not be read. It is shown as �.",
    earlyEnd: (line: number) => `The game ends at line ${line}, which is no move. Later moves were left out.`,
    cutShort: "The file is cut short. What it holds was read, and the rest is missing.",
    properties: (names: string) => `These properties are not used here, and were left out: ${names}.`,
    signed: (key: string) => `The file was signed with the key ${key}.`,
  },
  game: (number: string) => `Game ${number}`,
  line: (line: number, column: number) => `Line ${line}, column ${column}`,
  byte: (byte: number) => `Byte ${byte}`,
  faults: {
    unreadable: "The file could not be read to its end.",
    unknown_format: "This is not a game record in any format that Tengen reads.",
    no_games: "There is no game in it.",
    unfinished: "The record breaks off before its end. The file may have been cut short.",
    malformed: "Something here is not written as its format requires.",
    off_board: "A point lies off the board.",
    bad_board: "The board’s size, walls or portals are impossible for this game.",
    too_large: "It is larger than Tengen accepts.",
    too_many_nodes: "It has more moves and variations than Tengen accepts.",
    too_deep: "One of its lines is longer than Tengen accepts.",
    newer_version: "It was written by a newer version of its format.",
    bad_signature: "The signature does not match: the file was changed after it was signed.",
  } satisfies Record<FileFaultKind, string>,
};
