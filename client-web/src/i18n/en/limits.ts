import type { LimitName } from "../../wire/generated";

export const limits = {
  reached: {
    requests: (most: number) => `Your network has reached this server’s limit of ${most} requests in a row.`,
    new_rooms: (most: number) =>
      `Your network has reached this server’s limit of ${most} new rooms in a row.`,
    new_studies: (most: number) =>
      `Your network has reached this server’s limit of ${most} new studies in a row.`,
    files: (most: number) =>
      `Your network has reached this server’s limit of ${most} imports and exports in a row.`,
    storage: (most: number) =>
      `Your network has reached this server’s limit of ${most} MiB of imports and studies a day.`,
    wrong_passwords: (most: number) =>
      `After ${most} wrong passwords from your network, even the right one has to wait.`,
    sockets: (most: number) =>
      `Your network has reached this server’s limit of ${most} live pages open at once.`,
    connections: (most: number) =>
      `Your network has reached this server’s limit of ${most} connections at once.`,
    messages: (most: number) => `This page has reached the limit of ${most} actions in a row.`,
    chat: (most: number) => `You have reached the limit of ${most} messages in a row.`,
    signals: (most: number) => `This page has reached the limit of ${most} KiB passed on in a row.`,
    crowd_chat: (most: number) =>
      `This room’s spectators have reached their limit of ${most} messages in a row.`,
  } satisfies Record<LimitName, (most: number) => string>,
  retry: (when: string) => `Try again ${when}.`,
};
