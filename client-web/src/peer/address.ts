import { PAIRING_ID_CHARS } from "../wire/generated";

const ID = new RegExp(`^[0-9A-HJKMNP-TV-Z]{${PAIRING_ID_CHARS}}$`);

export function pairingPath(id: string): string {
  return `p/${id}`;
}

/** In two halves, to be read out. */
export function spokenId(id: string): string {
  return `${id.slice(0, id.length / 2)}-${id.slice(id.length / 2)}`;
}

/** The id in what someone has typed or pasted, which may be a whole link. Signs that look alike count as one. */
export function readId(typed: string): string | null {
  const last = /\/p\/([\w-]+)/.exec(typed)?.[1] ?? typed;
  const id = last
    .normalize("NFKC")
    .toUpperCase()
    .replaceAll(/[\s\p{P}]/gu, "")
    .replaceAll("O", "0")
    .replaceAll(/[IL]/g, "1");
  return ID.test(id) ? id : null;
}
