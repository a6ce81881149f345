/** @import { ClientMessage, ServerMessage, View } from "../client-web/src/wire/generated" */
const link = new URL(process.argv[2] ?? "");
const room = link.origin + link.pathname.replace(/\/r\/(\w+)$/, "/api/rooms/$1");
const body = JSON.stringify({ invite: link.hash.replace("#invite=", ""), name: "Bot" });
const headers = { "Content-Type": "application/json" };
const joined = await fetch(`${room}/seats`, { method: "POST", headers, body });
if (!joined.ok) throw new Error(await joined.text());
const { token, seat } = /** @type {{ token: string, seat: number }} */ (await joined.json());

const socket = new WebSocket(`${room.replace("http", "ws")}/ws`);
socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
socket.onmessage = async ({ data }) => {
  if (!["welcome", "update"].includes(/** @type {ServerMessage} */ (JSON.parse(data)).type)) return;
  const view = await fetch(room, { headers: { Authorization: `Bearer ${token}` } });
  const { game, hints } = /** @type {View} */ (await view.json());
  if (game.result) console.log(JSON.stringify(game.result));
  if (game.result || game.setup.rules === "go") process.exit(game.result ? 0 : 1);
  const side = game.seats.indexOf(seat);
  if (game.turn !== side) return;

  const { size, walls, portals } = game.setup.board;
  const taken = new Set([game.stones, hints.forbidden, walls, portals].flat(2));
  const free = [...Array(size * size).keys()].filter((point) => !taken.has(point));
  const at = free[Math.floor(Math.random() * free.length)];
  /** @type {ClientMessage[]} */
  const wishes = [{ type: "choose", colour: side }, { type: "done" }];
  wishes.push(at === undefined ? { type: "pass" } : { type: "place", at });
  const wish = wishes.find(({ type }) => hints.allowed[side]?.some((allowed) => allowed === type));
  socket.send(JSON.stringify({ ...wish, step: game.step })); // With `step`, a repeat is refused as stale.
};
