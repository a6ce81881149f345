import { BASE_PATH } from "../shell/site";

/** Two sites under one host share its storage, so one under a sub-path has that in its keys. */
export const KEY_PREFIX = BASE_PATH === "/" ? "tengen." : `tengen${BASE_PATH}`;
