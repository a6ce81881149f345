/** `crates/wasm`'s room between peers. `clock` is the page's own and `date` the date, in milliseconds. All text is JSON. */
export interface RawPeer {
  saved(clock: number): string;
  act(act: string, clock: number, date: number): string | undefined;
  receive(letter: string, clock: number, date: number): void;
  set_together(together: boolean, clock: number, date: number): void;
  letter(again: boolean): string | undefined;
  take_news(): string;
  welcome(clock: number): string | undefined;
  standing(clock: number): string;
  survey(): string | undefined;
  record(): string | undefined;
  free(): void;
}

export interface RawPeers {
  Peer: {
    open(isCreator: boolean, secret: Uint8Array): RawPeer;
    restore(saved: string): RawPeer | undefined;
  };
}
