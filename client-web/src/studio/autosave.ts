import { signal } from "@preact/signals";
import { crosses } from "../saved/game";
import { library, newGame, newId, type SavedGame } from "../saved/library";

export type Place = Pick<SavedGame, "shown" | "visited">;

/** Someone who runs through the moves has only the one that they stop at saved. */
const PLACE_MS = 120;

export interface AutosaveOwner {
  place(): Place;
  /** The game has another record or place now, and this tab has nothing that it lacks. */
  onChanged(game: SavedGame, what: "record" | "place"): void;
  /** It was changed here and elsewhere at once, so this tab's is now a game of its own. */
  onParted(id: string): void;
  onDeleted(): void;
}

/** Keeps one open game in the library, and never writes over a record that it has not seen. */
export class Autosave {
  /** Undefined until the game is in the library. */
  readonly label = signal<Pick<SavedGame, "name" | "group"> | undefined>(undefined);
  /** The record that the library is known to hold. */
  private known: string | undefined;
  /** The record that has yet to reach the library. */
  private due: string | undefined;
  /** The `updatedAt` of the game that this tab last wrote over, until it takes up another tab's record. */
  private changedFrom: number | undefined;
  private placing: ReturnType<typeof setTimeout> | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private id: string,
    saved: SavedGame | undefined,
    private readonly owner: AutosaveOwner,
  ) {
    if (saved) this.know(saved);
    this.stopWatching = library.watch((ids, by) => {
      if (by === "elsewhere" && ids.includes(this.id)) void this.reread();
    });
  }

  saveRecord(record: string): void {
    this.due = record;
    this.write(this.owner.place());
  }

  savePlaceSoon(): void {
    clearTimeout(this.placing);
    this.placing = setTimeout(() => this.flush(), PLACE_MS);
  }

  flush(): void {
    if (this.placing === undefined) return;
    clearTimeout(this.placing);
    this.placing = undefined;
    const place = this.owner.place();
    void library.update(this.id, (found) =>
      found && found.record === this.known ? { ...found, ...place } : undefined,
    );
  }

  close(): void {
    this.flush();
    this.stopWatching?.();
    this.stopWatching = undefined;
  }

  private write(place: Place): void {
    void library.update(this.id, (found) => {
      const record = this.due;
      if (record === undefined) return undefined;
      this.due = undefined;
      const unseen = found && found.record !== this.known && found.record !== record;
      const base = unseen ? this.part(found) : (found ?? { ...newGame(record), id: this.id });
      const game = { ...base, record, ...place };
      this.know(game);
      if (found?.record !== record) this.changedFrom = base === found ? found.updatedAt : 0;
      return game;
    });
  }

  private async reread(): Promise<void> {
    const { id } = this;
    const found = await library.get(id);
    if (!this.stopWatching || id !== this.id || this.due !== undefined) return;
    const own = this.known;
    if (!found) {
      if (own !== undefined) this.owner.onDeleted();
    } else if (found.record === own) {
      this.know(found);
      this.owner.onChanged(found, "place");
    } else if (own !== undefined && this.changedFrom !== undefined && crosses(found, this.changedFrom)) {
      // Two writes crossed, and the other came last.
      void library.put({ ...this.part(found), record: own, ...this.owner.place() });
    } else {
      this.know(found);
      this.changedFrom = undefined;
      this.owner.onChanged(found, "record");
    }
  }

  /** Leaves a game to whoever else has changed it, and gives the new one that is this tab's. */
  private part({ record, name, group }: SavedGame): SavedGame {
    this.id = newId();
    this.changedFrom = 0;
    if (this.stopWatching) this.owner.onParted(this.id);
    return { ...newGame(record, { name, group }), id: this.id };
  }

  private know({ record, name, group }: SavedGame): void {
    this.known = record;
    const label = this.label.peek();
    if (label?.name !== name || label.group !== group) this.label.value = { name, group };
  }
}
