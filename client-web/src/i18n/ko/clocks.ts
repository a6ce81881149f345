import type { Messages } from "../en";

export const clocks: Messages["clocks"] = {};
