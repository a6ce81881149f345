import type { Messages } from "../en";

export const offers: Messages["offers"] = {};
