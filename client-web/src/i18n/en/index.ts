import { actions } from "./actions";
import { archive } from "./archive";
import { board } from "./board";
import { chat } from "./chat";
import { clocks } from "./clocks";
import { common } from "./common";
import { connection } from "./connection";
import { devices } from "./devices";
import { exporting } from "./exporting";
import { files } from "./files";
import { home } from "./home";
import { importing } from "./importing";
import { learn } from "./learn";
import { links } from "./links";
import { live } from "./live";
import { lobby } from "./lobby";
import { moves } from "./moves";
import { nextGame } from "./nextGame";
import { offers } from "./offers";
import { owner } from "./owner";
import { players } from "./players";
import { position } from "./position";
import { positions } from "./positions";
import { problems } from "./problems";
import { record } from "./record";
import { result } from "./result";
import { review } from "./review";
import { seatRequest } from "./seatRequest";
import { settings } from "./settings";
import { setup } from "./setup";
import { shell } from "./shell";
import { status } from "./status";
import { study } from "./study";
import { viewer } from "./viewer";

/** What every language must provide. */
export type Messages = typeof en;

export const en = {
  actions,
  record,
  owner,
  archive,
  devices,
  files,
  importing,
  exporting,
  board,
  chat,
  clocks,
  common,
  connection,
  home,
  learn,
  links,
  live,
  lobby,
  moves,
  nextGame,
  offers,
  players,
  position,
  positions,
  problems,
  result,
  review,
  seatRequest,
  settings,
  setup,
  shell,
  status,
  study,
  viewer,
};
