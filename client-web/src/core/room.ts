/** `crates/wasm`'s room. `play` is the play clock and `date` the date, in milliseconds. All text is JSON. */
export interface RawRoom {
  saved(): string;
  record(): string;
  standing(): string;
  welcome(play: number, running: boolean): string;
  receive(named: number | undefined, message: string, play: number, date: number): string;
  errand(play: number): string;
  expire(play: number, date: number): string | undefined;
  rename(names: string): string;
  free(): void;
}

export interface RawRooms {
  Room: {
    open(seed: Uint8Array, game: string, clock: string, date: number, against?: string): RawRoom;
    restore(saved: string): RawRoom | undefined;
  };
}
