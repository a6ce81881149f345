import type { VNode } from "preact";
import { useKept } from "../ui/useKept";
import type { Point } from "./grid";

const BAND_POINTS = 81;

/** More than a board has. */
const POINTS = 1024;

/** Something on a point, which is drawn again only when its signature, a whole number, changes. */
export interface Piece {
  at: Point;
  signature: number;
}

interface BandsProps<P> {
  name: string;
  viewBox: string;
  pieces: readonly P[];
  draw: (piece: P) => VNode;
  /** Whatever else `draw` goes by. */
  inputs: readonly unknown[];
}

/** A layer for each band of the board, since the browser goes through all of a layer when anything in it changes. */
export function Bands<P extends Piece>(props: BandsProps<P>) {
  const keep = useKept([props.viewBox, ...props.inputs]);
  const bands: P[][] = [];
  for (const piece of props.pieces) {
    const order = Math.floor(piece.at / BAND_POINTS);
    while (bands.length <= order) bands.push([]);
    bands[order]?.push(piece);
  }
  return (
    <>
      {bands.map((pieces, order) =>
        keep(order, pieces.map(({ at, signature }) => signature * POINTS + at).join(), () => (
          <Band key={order} {...props} pieces={pieces} />
        )),
      )}
    </>
  );
}

function Band<P extends Piece>({ name, viewBox, pieces, draw, inputs }: BandsProps<P>) {
  const keep = useKept(inputs);
  return (
    <svg class={name} viewBox={viewBox} aria-hidden="true">
      {pieces.map((piece) => keep(piece.at, piece.signature, () => draw(piece)))}
    </svg>
  );
}
