import type { Person } from "./person";

/** Gives a person's browser a stored look, such as `{ theme: "paper", coordinates: "spiral" }`, for every page from now on. */
export function wear({ page }: Person, look: object) {
  return page.addInitScript((look) => localStorage.setItem("tengen.look", JSON.stringify(look)), look);
}

/** Changes the look of the page that is open, as another tab would. */
export function changeInto({ page }: Person, look: object) {
  return page.evaluate((look) => {
    localStorage.setItem("tengen.look", JSON.stringify(look));
    dispatchEvent(new StorageEvent("storage", { key: "tengen.look" }));
  }, look);
}
