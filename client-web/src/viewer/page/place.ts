/** The move shown, as it stands in an address. */

import type { NodeId } from "../../wire/generated";
import type { Analysis } from "../analysis";

type Query = Pick<URLSearchParams, "get">;

/** A type and not an interface, so that it can be given as a query's fields. */
export type Place = { move: number | null; node: NodeId | null };

export function readPlace(query: Query): Place | null {
  const [move = null, node = null] = ["move", "node"].map((name) => {
    const digits = /^\d{1,9}/.exec(query.get(name) ?? "")?.[0];
    return digits === undefined ? null : Number(digits);
  });
  return move === null && node === null ? null : { move, node };
}

/** A move's number serves only on a main line that cannot change. A move that is not saved yet has no address. */
export function placeOf({ scene, notebook }: Analysis, isStudy: boolean): Place {
  const { line, index, on_main_line } = scene.value;
  const stop = line.slice(0, index + 1).findLast(({ id }) => notebook.isStored(id));
  const isNumbered = stop !== undefined && stop === line.find(({ number }) => number === stop.number);
  return isNumbered && on_main_line && !isStudy
    ? { move: stop.number, node: null }
    : { move: null, node: stop?.id ?? 0 };
}

export function queryOf({ move, node }: Place): string {
  return move === null ? `?node=${node}` : `?move=${move}`;
}

/** For a record that has just been opened, whose line is still its main line. */
export function nodeAt({ scene }: Analysis, { move, node }: Place): NodeId | undefined {
  return node ?? scene.peek().line.find(({ number }) => number === move)?.id;
}

/** A game opens at its end, and a library of variations at its start. */
export function openingNode({ scene, header }: Analysis): NodeId {
  const { info, moves } = header;
  const end = scene.peek().line.at(-1);
  const isGame = end !== undefined && (info.result !== undefined || end.number === moves);
  return info.shown ?? info.played_to ?? (isGame ? end.id : 0);
}
