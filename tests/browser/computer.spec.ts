import { expect, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

const QUICK = ["--computer-pause", "0", "--computer-time", "20"];
const PLAY = /^Play the computer/;

const stoneCounts = async (person) => (await person.stones()).map((side) => side.length);

test.describe("a server whose computer plays anyone", () => {
  test.use({ flags: [QUICK, { scope: "test" }] });

  test("one press starts a game, which has no dead ends and is listed in the reader's language", async ({
    server,
    person,
  }) => {
    const ada = await person();
    await ada.page.goto(server.url);
    await ada.button(PLAY).click();
    await expect(ada.card(1)).toContainText("ComputerCasual");
    await ada.place("A1");
    await ada.button(/^Done/).click();
    await expect.poll(() => stoneCounts(ada)).toEqual([2, 2]);
    await expect(ada.button(/^(Call|Chat)/)).toHaveCount(0);
    await ada.button("Take back").click();
    await expect.poll(() => stoneCounts(ada)).toEqual([1, 1]);
    await ada.button("Share").click();
    await expect(ada.page.getByRole("group", { name: "Watch link" })).toBeVisible();
    await expect(ada.page.getByRole("group", { name: "Invite link" })).toHaveCount(0);
    await ada.dialogButton("Close").click();

    await ada.resign();
    await ada.button("Review").click();
    const graph = ada.page.getByRole("slider", { name: "Black’s chance to win" });
    await expect(graph).toHaveAttribute("aria-valuetext", /% to win/);
    await ada.page.getByText("Back to the room").click();
    await ada.button(/^Rematch/).click();
    await expect.poll(async () => (await server.view(ada.room)).game.number).toBe(2);
    await ada.page.getByLabel("Language").selectOption("ko");
    await ada.page.goto(server.url);
    await expect(ada.page.locator(".game-row")).toContainText("컴퓨터 (보통)");
    await ada.page.goto(`${server.url}/my-games`);
    await expect(ada.page.locator(".card-row").filter({ hasNotText: "연구" })).toContainText("컴퓨터 보통");
  });

  test("the chosen game, colour, strength and style apply, and the last two are remembered", async ({
    server,
    person,
  }) => {
    const ada = await person();
    await ada.page.goto(`${server.url}/new?rules=renju`);
    for (const name of ["The computer", "White", "Strong", "Troll"])
      await ada.page.getByRole("radio", { name, exact: true }).check();
    await ada.page.getByRole("slider", { name: "Exact strength" }).press("ArrowRight");
    await ada.button(PLAY).click();
    await expect.poll(() => stoneCounts(ada)).toEqual([1, 0]);
    const { game, seats } = await server.view(ada.room);
    expect([game.setup.rules, seats[1].computer]).toEqual(["renju", { strength: 71, style: "troll" }]);

    await ada.page.goto(server.url);
    await expect(ada.button(PLAY)).toContainText("Strength 71 · Troll");
    await ada.page.getByText("Options").click();
    await inspect(ada, "home with its options");
  });

  test("a seat that waits is given to it, and that seat's invite then only watches", async ({
    server,
    person,
  }) => {
    const [ada, bo] = await Promise.all([person(), person()]);
    const invite = await ada.create(server.url);
    await ada.button("Play the computer instead").click();
    await ada.page.getByRole("radio", { name: "Beginner" }).check();
    await ada.dialogButton("Seat the computer").click();
    await expect(ada.card(1)).toContainText("Beginner");

    await bo.page.goto(invite);
    await expect(bo.page.getByText("The computer has been given this seat.")).toBeVisible();
    await expect(bo.button("Ask for my seat back")).toHaveCount(0);
  });

  test("Go for three takes a friend and a computer", async ({ server, person }) => {
    const ada = await person();
    const game = { rules: "go", sides: 3, board: { kind: "grid", size: 9 } };
    const { room, token, invites } = await server.post("rooms", { game });
    await ada.page.goto(`${server.url}/r/${room}#seat=${token}`);
    await ada.button("Continue here").click();
    await ada.button("Seat the computer as White").click();
    await ada.dialogButton("Seat the computer").click();
    await expect(ada.page.getByText("Computer (Casual)")).toBeVisible();
    await server.post(`rooms/${room}/seats`, { invite: invites[2] });
    await expect(ada.card(1)).toContainText("Casual");
    await ada.click("E5");
    await expect.poll(async () => (await server.view(room)).game.turn).toBe(2);
  });
});

test.describe("a server with an allow-list", () => {
  test.use({ flags: [[...QUICK, "--computer", "keys", "--contact", "host@example.org"], { scope: "test" }] });

  test("shows the code to send, and lets it in once it is added", async ({ server, person }) => {
    const ada = await person();
    await ada.page.goto(server.url);
    await ada.button(PLAY).click();
    await expect(ada.page.getByRole("dialog")).toContainText("host@example.org");
    await inspect(ada, "a key that is not listed");
    await server.run("keys", "add", await ada.page.locator(".key-code").innerText());
    await ada.dialogButton("Close").click();
    await ada.button(PLAY).click();
    await expect(ada.card(1)).toContainText("Computer");
    expect((await server.view(ada.room)).seats[1].computer.strength).toBe(40);
  });

  test("says that plain http has no key, and plays on the device", async ({ server, person }) => {
    const ada = await person();
    await ada.page.goto(`http://tengen.test:${server.port}`);
    await ada.button(PLAY).click();
    await expect(ada.page.getByRole("dialog")).toContainText("plain http");
    await ada.page.getByRole("dialog").getByRole("link", { name: "Play on this device" }).click();
    await expect.poll(() => stoneCounts(ada)).toEqual([1, 1]);
    await expect(ada.page).toHaveURL(/\/local\?/);
  });
});

test.describe("a server whose computer is off", () => {
  test.use({ flags: [["--computer", "off"], { scope: "test" }] });

  test("leaves the game to the device, unasked", async ({ server, person }) => {
    const ada = await person();
    await ada.page.goto(server.url);
    await ada.button(PLAY).click();
    await expect.poll(() => stoneCounts(ada)).toEqual([1, 1]);
    await expect(ada.page).toHaveURL(/\/local\?/);
  });
});
