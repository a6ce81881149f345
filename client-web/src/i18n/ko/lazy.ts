import type { LazyMessages } from "../en";
import { archive } from "./archive";
import { call } from "./call";
import { computerAccess } from "./computerAccess";
import { devices } from "./devices";
import { engine } from "./engine";
import { exporting } from "./exporting";
import { files } from "./files";
import { importing } from "./importing";
import { learn } from "./learn";
import { local } from "./local";
import { look } from "./look";
import { overlay } from "./overlay";
import { owner } from "./owner";
import { peer } from "./peer";
import { positions } from "./positions";
import { privacy } from "./privacy";
import { saved } from "./saved";
import { signing } from "./signing";
import { stream } from "./stream";
import { studio } from "./studio";
import { study } from "./study";
import { viewer } from "./viewer";

export const lazy: LazyMessages = {
  archive,
  call,
  computerAccess,
  devices,
  engine,
  exporting,
  files,
  importing,
  learn,
  local,
  look,
  overlay,
  owner,
  peer,
  positions,
  privacy,
  saved,
  signing,
  stream,
  studio,
  study,
  viewer,
};
