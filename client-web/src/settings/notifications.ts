/** The browser's notifications, which a page may lack, be refused, or be given. */

export type Obstacle = "insecure" | "unsupported" | "denied";

/** What stands in the way of notifications, as far as can be known without asking. */
export function obstacleToNotifying(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (typeof Notification === "undefined") return "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

export function mayNotify(): boolean {
  return obstacleToNotifying() === null && Notification.permission === "granted";
}

/** Asks for permission if it must. Resolves to null once notifications can be shown. */
export async function askToNotify(): Promise<Obstacle | "unanswered" | null> {
  const obstacle = obstacleToNotifying();
  if (obstacle || mayNotify()) return obstacle;
  // Android's browsers have the class, and throw when it is used. With no permission yet, this shows nothing.
  if (!create("")) return "unsupported";
  const answer = await Notification.requestPermission();
  if (answer === "granted") return null;
  return answer === "denied" ? "denied" : "unanswered";
}

/** Shows a notification that leads back to this tab. Of several with one tag, only the last stays. */
export function notify(title: string, options: { body: string; tag: string }): Notification | null {
  const notification = mayNotify() ? create(title, options) : null;
  notification?.addEventListener("click", () => focus());
  return notification;
}

function create(title: string, options?: NotificationOptions): Notification | null {
  try {
    return new Notification(title, options);
  } catch {
    return null;
  }
}
