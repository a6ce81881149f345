import { navigate } from "../shell/router";

let reviewedPage: string | null = null;

/** Opens a game's page, where the engine's review then starts unasked. */
export function navigateToReview(path: string): void {
  navigate(path);
  reviewedPage = location.pathname;
}

/** Whether the page that is open was reached that way. It says so once. */
export function takeReviewWish(): boolean {
  const isWished = reviewedPage === location.pathname;
  reviewedPage = null;
  return isWished;
}
