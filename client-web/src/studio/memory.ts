import { asText, stored } from "../storage/stored";

/** What the study board opens with. */
export const studioMemory = stored("studio", (fields) => ({
  /** The id of the game last open. */
  game: asText(fields.game),
  /** That game's empty board. It stands in for a game that has not been touched yet, or has been deleted. */
  empty: asText(fields.empty),
  copyTerrain: fields.copyTerrain !== false,
}));
