import { asText, stored } from "../../storage/stored";

/** This browser's live board. */
export const liveMemory = stored("live", (fields) => ({
  /** Kept while the host is not live, so that the next stream has the same link. */
  board: asText(fields.board),
  on: fields.on === true,
  /** When a tab was last the host. */
  hostedAt: typeof fields.hostedAt === "number" ? fields.hostedAt : undefined,
  /** The tab whose game the viewers see, while one is open. */
  tab: asText(fields.tab),
  /** Whether the viewers may edit. */
  shared: fields.shared === true,
  /** Whether the link's QR code stands beside the board. */
  code: fields.code !== false,
}));

/** The last record that the page and the server both had. */
export interface Agreed {
  source: string;
  seq: number;
  record: string;
}

/** A larger record is kept only by its tab, so that it never crowds out the site's other keys. */
const STORED_CHARS = 200_000;

const agreed = stored(
  "live.agreed",
  ({ source, seq, record }): Partial<Agreed> => ({
    source: asText(source),
    seq: typeof seq === "number" ? seq : undefined,
    record: asText(record),
  }),
);

export function recallAgreed(): Agreed | null {
  const { source, seq, record } = agreed.current.peek();
  return source === undefined || seq === undefined || record === undefined ? null : { source, seq, record };
}

export function keepAgreed(latest: Agreed | null): void {
  const { source, seq, record }: Partial<Agreed> =
    latest && latest.record.length <= STORED_CHARS ? latest : {};
  agreed.update({ source, seq, record });
}
