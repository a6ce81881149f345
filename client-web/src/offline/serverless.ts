/** Whether this is the static site that `tengen site` writes, which has no server behind it. */
export const SERVERLESS = document.querySelector("meta[name=serverless]") !== null;
