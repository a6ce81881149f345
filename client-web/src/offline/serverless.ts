import { metaContent } from "../shell/site";

/** Whether this is the static site that `tengen site` writes, which has no server behind it. */
export const SERVERLESS = metaContent("serverless") !== undefined;
