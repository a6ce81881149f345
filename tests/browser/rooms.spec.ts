import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import type { Person } from "./support/person";

const facts = ({ page }: Person) => page.locator(".lobby-facts li");
const watchLink = ({ page }: Person) => page.getByRole("group", { name: "Watch link" });

test("a host invites each side, sees who has come, and hosts from another device", async ({
  server,
  person,
}) => {
  const [host, phone, ada, bo] = await Promise.all([person(), person(), person(), person()]);
  await host.page.goto(server.url);
  await host.page.getByRole("link", { name: /^Renju/ }).click();
  await host.page.getByRole("radio", { name: "No seat" }).check();
  await host.page.getByRole("radio", { name: "Days" }).check();
  await host.button("Create the game").click();
  await expect(host.heading).toHaveText("Invite two players");
  const [forBlack, forWhite] = [await host.link("Invite for Black"), await host.link("Invite for White")];
  await inspect(host, "hosting");

  await bo.page.goto(forWhite);
  await expect(facts(bo)).toHaveText(["Renju 15×15", /days? per move/, "You play White"]);
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.button("Join the game").click();
  await expect(bo.heading).toHaveText("You have your seat");
  await expect(bo.page.getByText("Waiting for Black")).toBeVisible();
  await expect(host.page.locator(".hosted-seat-head [role=status]")).toHaveText([
    "Not here yet",
    "Bo has joined",
  ]);
  await ada.page.goto(forWhite);
  await expect(ada.heading).toHaveText("This invite has been used");

  await phone.page.goto(await host.privateLink());
  await phone.button("Continue here").click();
  expect(await phone.link("Invite for Black")).toBe(forBlack);
  await ada.page.goto(forBlack);
  await expect(ada.page.getByText("Bo has joined, and will be your opponent.")).toBeVisible();
  await ada.join(forBlack, "Ada");
  await ada.click("H8");
  await host.sees("H8", "");
  await expect(host.page.getByText("You are the host.")).toBeVisible();
  await phone.page.getByRole("link", { name: "Tengen" }).click();
  await expect(phone.page.getByRole("link", { name: /Ada – Bo/ })).toContainText("White to moveRenju 15×15");

  const lost = await person();
  await lost.page.goto(forWhite);
  await lost.button("Ask for my seat back").click();
  await expect(host.banners).toContainText("asks for the seat of Bo");
  await host.button("Give the seat").click();
  await expect(lost.status).toContainText("Your turn");
});

test("a host can take one of the seats after all", async ({ server, person }) => {
  const { room, token, invites } = await server.post("rooms", { game: { rules: "omok" }, side: "none" });
  const host = await person();
  await host.page.goto(`${server.url}/r/${room}#seat=${token}&invite0=${invites[0]}&invite1=${invites[1]}`);
  await host.button("Continue here").click();
  await host.button("Play White myself").click();
  await expect(facts(host).last()).toHaveText("You play White");
  await server.post(`rooms/${room}/seats`, { invite: (await host.link("Invite for Black")).split("=")[1] });
  await expect(host.status).toContainText("Your turn");
});

test("either player lists and unlists a game, and only its creator closes it", async ({
  game,
  person,
  server,
}) => {
  const { black, white, room } = await game();
  const watcher = await person();
  await watcher.page.goto(`${server.url}/r/${room}`);
  await white.resign();
  await white.button("List publicly").click();
  await expect(black.button("Stop listing")).toBeVisible();
  expect((await server.view(room)).visibility).toBe("public");
  await expect(watcher.status).toContainText("Black won");
  await expect(watcher.button("Stop listing")).toHaveCount(0);
  await black.button("Stop listing").click();
  await expect(white.button("List publicly")).toBeVisible();

  await white.button("Share").click();
  await expect(white.page.getByRole("radio")).toHaveCount(2);
  await expect(watchLink(white)).toBeVisible();
  await black.button("Share").click();
  const choice = (name: string) => black.page.getByRole("radio", { name });
  const question = black.page.getByRole("dialog", { name: "Make this game private?" });
  await choice("Private").click();
  await question.getByRole("button", { name: "Cancel" }).click();
  await expect(choice("Unlisted")).toBeChecked();
  await choice("Private").click();
  await question.getByRole("button", { name: "Make private" }).click();
  await expect(watcher.heading).toHaveText("This game is private");
  await expect(choice("Private")).toBeChecked();
  await expect(white.page.getByRole("dialog")).toContainText("Only the person who created the game");
  for (const player of [black, white]) await expect(watchLink(player)).toHaveCount(0);
  await expect(white.page.getByText("List publicly")).toHaveCount(0);
});

test("a room that waits is made private and cancelled, and its invite says so", async ({
  server,
  person,
}) => {
  const [host, friend, watcher] = await Promise.all([person(), person(), person()]);
  await friend.page.goto(await host.create(server.url));
  await expect(friend.button("Join the game")).toBeVisible();
  await watcher.page.goto(await host.link("Watch link"));
  await expect(host.page.getByText("1 watching")).toBeVisible();
  await host.button("Continue on another device").click();
  await host.page.getByRole("radio", { name: "Private" }).click();
  await host.page.getByRole("dialog").getByRole("button", { name: "Make private" }).click();
  await host.dialogButton("Close").click();
  await expect(host.page.locator(".listing")).toHaveText("Private. Only its players can open it.");
  await expect(watchLink(host)).toHaveCount(0);
  await host.button("Cancel game").click();
  await host.dialogButton("Keep waiting").click();
  await expect(friend.button("Join the game")).toBeVisible();
  await host.button("Cancel game").click();
  await host.dialogButton("Cancel game").click();
  await expect(friend.heading).toHaveText("This game was cancelled");
  await friend.page.reload();
  await expect(friend.page.getByText("Ask for a new invite")).toBeVisible();
  await host.page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(host.page.locator(".game-row")).toContainText("Cancelled");
});

test("a host with no seat cancels a room that waits", async ({ server, person }) => {
  const host = await person();
  await host.page.goto(`${server.url}/new`);
  await host.page.getByRole("radio", { name: "No seat" }).check();
  await host.button("Create the game").click();
  await host.button("Cancel game").click();
  await host.dialogButton("Cancel game").click();
  await expect(host.heading).toHaveText("This game was cancelled");
});

test("a friend is warned of an absent inviter, whose clock then loses them no game", async ({
  server,
  person,
}) => {
  const clock = { kind: "per_move", move_ms: 1000 };
  const { room, invite } = await server.post("rooms", { game: { rules: "freestyle" }, clock });
  const friend = await person();
  await friend.page.goto(`${server.url}/r/${room}#invite=${invite}`);
  await expect(friend.page.getByText("Your opponent is away just now.")).toBeVisible();
  await friend.button("Join the game").click();
  await expect(friend.status).toHaveText("Game abortedA player never came; not scored");

  const lesson = friend.page.context().waitForEvent("page");
  await friend.page.getByRole("link", { name: "How to play" }).click();
  await expect((await lesson).getByRole("heading", { level: 1 })).toHaveText("How to play");
  await expect(friend.board).toBeVisible();
});

test("a long list of games is folded, with the one that waits for its player first", async ({
  game,
  server,
}) => {
  const { white } = await game();
  const { secret } = await white.page.evaluate(() => JSON.parse(localStorage.getItem("tengen.device") ?? ""));
  const board = { kind: "grid", size: 11, walls: [0] };
  for (let count = 0; count < 6; count++) {
    await server.post(
      "rooms",
      { game: { rules: "standard", board }, side: "none" },
      { "Tengen-Device": secret },
    );
  }
  await white.page.goto(server.url);
  const rows = white.page.locator(".game-row");
  await expect(rows).toHaveText([/Against Ada.*Your turn/, ...Array(5).fill(/Hosted game.*Standard 11×11/)]);
  await white.button("Show all (7)").click();
  await expect(rows).toHaveCount(7);
});

test("the home page's clock is the game's, and is offered for the next", async ({ server, person }) => {
  const host = await person();
  await host.page.goto(server.url);
  await host.page.getByText("Options").click();
  await host.page.getByLabel("Clock").selectOption({ label: "10 min + 5 sec" });
  await host.button("Play a friend").click();
  await expect(host.page.locator(".lobby-facts")).toContainText("10 min + 5 sec");
  await host.page.goto(server.url);
  await expect(host.page.getByText("Options")).toContainText("10 min + 5 sec");
});
