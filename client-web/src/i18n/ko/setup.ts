import type { Messages } from "../en";

export const setup: Messages["setup"] = {};
