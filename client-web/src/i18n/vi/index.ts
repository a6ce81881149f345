import type { FirstMessages } from "../en";
import { actions } from "./actions";
import { board } from "./board";
import { chat } from "./chat";
import { clocks } from "./clocks";
import { common } from "./common";
import { computer } from "./computer";
import { connection } from "./connection";
import { go } from "./go";
import { home } from "./home";
import { limits } from "./limits";
import { links } from "./links";
import { live } from "./live";
import { lobby } from "./lobby";
import { moves } from "./moves";
import { nextGame } from "./nextGame";
import { offers } from "./offers";
import { offline } from "./offline";
import { password } from "./password";
import { players } from "./players";
import { position } from "./position";
import { problems } from "./problems";
import { record } from "./record";
import { result } from "./result";
import { review } from "./review";
import { seatRequest } from "./seatRequest";
import { settings } from "./settings";
import { setup } from "./setup";
import { shell } from "./shell";
import { status } from "./status";

export const vi: FirstMessages = {
  actions,
  board,
  chat,
  clocks,
  common,
  computer,
  connection,
  go,
  home,
  limits,
  links,
  live,
  lobby,
  moves,
  nextGame,
  offers,
  offline,
  password,
  players,
  position,
  problems,
  record,
  result,
  review,
  seatRequest,
  settings,
  setup,
  shell,
  status,
};
