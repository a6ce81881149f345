/** All of a call that is fetched on demand. */

import "./call.css";

export { CallBanners } from "./CallBanners";
export { CallBar } from "./CallBar";
export { CallDialog } from "./CallDialog";
export { Call } from "./call";
