import { expect, type Page } from "@playwright/test";
import type { ClientMessage, View } from "../../../client-web/src/wire/generated";
import type { Server } from "./server";

/** A room whose two seats a test plays over the page's sockets, as a script would. Seat 0 starts as Black. */
export async function scriptedRoom(server: Server, page: Page, terms: object) {
  const { room, token, invite } = await server.post("rooms", terms);
  const tokens = [token, (await server.post(`rooms/${room}/seats`, { invite })).token];
  const url = `${server.url.replace("http", "ws")}/api/rooms/${room}/ws`;

  async function act(seat: number, command: ClientMessage) {
    const answer = await page.evaluate(
      ([url, ...messages]) =>
        new Promise((resolve, reject) => {
          const socket = new WebSocket(url);
          socket.onerror = reject;
          socket.onopen = () => {
            for (const message of messages) socket.send(message);
          };
          socket.onmessage = ({ data }) => {
            const { id, type, code } = JSON.parse(data);
            if (id !== "script") return;
            socket.close();
            resolve(code ?? type);
          };
        }),
      [
        url,
        JSON.stringify({ type: "hello", token: tokens[seat] }),
        JSON.stringify({ ...command, id: "script" }),
      ],
    );
    expect(answer, JSON.stringify(command)).toBe("update");
  }

  return { act, view: (): Promise<View> => server.view(room) };
}
