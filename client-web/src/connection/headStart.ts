/** A socket that is opened before its owner is ready for it, since opening one takes two round trips. */

/** Less than the server waits for a greeting. */
export const HEAD_START_MS = 8_000;

export interface HeadStart {
  socket: WebSocket;
  /** What it has said, or will say on opening. */
  greeting: string | undefined;
  heard: MessageEvent[];
}

declare global {
  /** The early script and the main one share no module. */
  var tengenHeadStart: HeadStart | undefined;
}

export function startAhead(url: string, greeting?: object): WebSocket {
  globalThis.tengenHeadStart?.socket.close();
  const start: HeadStart = { socket: new WebSocket(url), greeting: JSON.stringify(greeting), heard: [] };
  start.socket.onopen = () => start.greeting && start.socket.send(start.greeting);
  start.socket.onmessage = (message) => start.heard.push(message);
  globalThis.tengenHeadStart = start;
  setTimeout(() => globalThis.tengenHeadStart === start && start.socket.close(), HEAD_START_MS);
  return start.socket;
}

/** The waiting socket, if it is alive, and has said nothing but what its new owner would. */
export function takeHeadStart(url: string, greeting: () => object | undefined): HeadStart | undefined {
  const start = globalThis.tengenHeadStart;
  if (start?.socket.url !== url) return undefined;
  globalThis.tengenHeadStart = undefined;
  const { CONNECTING, OPEN, readyState } = start.socket;
  if (readyState === CONNECTING) return { ...start, greeting: undefined };
  if (readyState === OPEN && [undefined, JSON.stringify(greeting())].includes(start.greeting)) return start;
  start.socket.close();
  return undefined;
}
