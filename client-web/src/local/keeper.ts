import { signal } from "@preact/signals";
import type { RawRooms } from "../core/room";
import { library, newGame, newId, type SavedGame } from "../saved/library";
import { type Resume, resumeOf } from "./address";
import { LocalRoom } from "./room";

/** Keeps each of a room's games in the library, and follows another tab that plays on in it. */
export class Keeper {
  /** The saved game that holds the room. */
  readonly id = signal("");
  private game: string;
  /** What the room was when it was last saved or read. */
  private known: { record: string; room: string };
  private stops: (() => void)[];
  private takingUp = false;

  /** Without an id the room is a new one. */
  constructor(
    private readonly core: RawRooms,
    private readonly room: LocalRoom,
    id?: string,
  ) {
    this.id.value = id ?? newId();
    this.game = room.standing().game;
    this.known = { record: room.record(), room: room.state().room };
    this.stops = [
      room.watch(() => this.takingUp || this.save()),
      library.watch((ids, by) => by === "elsewhere" && ids.includes(this.id.peek()) && void this.reread()),
    ];
    if (id === undefined) this.save();
  }

  close(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  private save(): void {
    const { game, played, over, person } = this.room.standing();
    const resume = { ...this.room.state(), played, over, solo: person !== null } satisfies Resume;
    const before = this.known;
    const record = resume.room === before.room ? before.record : this.room.record();
    const fields = { record, resume, shown: JSON.parse(record).info.played_to, visited: [] };
    this.known = { record, room: resume.room };
    if (game !== this.game) {
      void library.change(this.id.peek(), { resume: undefined });
      this.id.value = newId();
      this.game = game;
    }
    const id = this.id.peek();
    void library.update(id, (found) => {
      if (!found) return { ...newGame(record, fields), id };
      if (record === before.record) return found.resume && { ...found, resume };
      if (found.record === before.record) return { ...found, ...fields };
      // Variations or comments have been added on the study board. They stay, and play goes on in a copy.
      const copy = newGame(record, { name: found.name, group: found.group, ...fields });
      void library.put(copy);
      if (this.id.peek() === id) this.id.value = copy.id;
      return { ...found, resume: undefined };
    });
  }

  private async reread(): Promise<void> {
    const { known } = this;
    const found = await library.get(this.id.peek());
    const resume = found && resumeOf(found);
    if (this.stops.length === 0 || known !== this.known || !resume || resume.room === known.room) return;
    const theirs = LocalRoom.restore(this.core, resume);
    if (!theirs) return;
    this.known = { record: theirs.record(), room: resume.room };
    this.takingUp = true;
    this.room.become(theirs);
    this.takingUp = false;
  }
}

/** Before a new room: drops the games in which nothing happened, and the way back into those that are over. */
export async function tidyLibrary(core: RawRooms): Promise<void> {
  const entries = await library.list();
  for (const { id } of entries.filter((entry) => resumeOf(entry)?.over)) {
    void library.change(id, { resume: undefined });
  }
  const unplayed = entries.filter((entry) => resumeOf(entry)?.played === false);
  const games = await library.getAll(unplayed.map(({ id }) => id));
  void library.remove(games.filter((game) => isUntouched(core, game)).map(({ id }) => id));
}

function isUntouched(core: RawRooms, game: SavedGame): boolean {
  const resume = resumeOf(game);
  const room = resume && LocalRoom.restore(core, resume);
  const untouched = room?.record() === game.record && game.name === "" && game.group === "";
  room?.close();
  return untouched;
}
