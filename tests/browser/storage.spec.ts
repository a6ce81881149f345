import { expect, test } from "./support/fixtures";

const FAULTS = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let length = 2 ** 22; length >= 1; length /= 2) {
      try {
        for (;;) localStorage.setItem(`${localStorage.length}`, "x".repeat(length));
      } catch {
        // No more of this length fit.
      }
    }
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name}, a player is told, plays, and keeps the seat over a reload`, async ({
    server,
    person,
  }) => {
    const [black, white] = await Promise.all([person(), person()]);
    await white.page.addInitScript(fault);
    await white.join(await black.create(server.url));
    await expect(white.banners).toContainText("This browser is not saving anything");
    await white.place("A1");
    await white.page.reload();
    await white.done();
    await black.sees("E5", "A1");
  });
}

test("rubbish in storage is survived, and unknown fields are kept", async ({ server, person }) => {
  const visitor = await person();
  await visitor.page.goto(server.url);
  await visitor.page.evaluate(() => {
    localStorage.setItem("tengen.device", '{"secret":"from-another-server"}');
    localStorage.setItem("tengen.hidden-rooms", "{broken");
    localStorage.setItem("tengen.preferences", '{"theme":7,"language":"xx","name":[],"later":"kept"}');
  });
  await visitor.create(server.url, { name: "Ada" });
  await visitor.page.getByRole("link", { name: "Tengen" }).click();
  await expect(visitor.page.getByRole("link", { name: /Open invite/ })).toBeVisible();
  const stored = await visitor.page.evaluate(() =>
    JSON.parse(localStorage.getItem("tengen.preferences") ?? ""),
  );
  expect(stored).toMatchObject({ name: "Ada", later: "kept" });
});
