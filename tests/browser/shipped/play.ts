import { expect } from "../support/fixtures";
import { type Person, playTurns } from "../support/person";

/** Plays a game to its end across `restart`, and opens it in the viewer, which needs the core. */
export async function playAcross(restart: () => Promise<void>, site: string, black: Person, white: Person) {
  await white.join(await black.create(site, { name: "Ada" }), "Bo");
  await playTurns(white, black, "A1 F5 A2");
  await restart();
  await black.turn("G5");
  await playTurns(white, black, "A3 H5 B1");
  await black.place("I5");
  await expect(white.status).toContainText("You lost");

  await white.button("Share").click();
  const link = await white.link("Link to this game");
  await white.page.goto(link);
  await white.button("Last move").waitFor();
  await white.sees("E5 F5 G5 H5 I5", "A1 A2 A3 B1");
  return link.split("/").at(-1);
}
