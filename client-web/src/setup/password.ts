/** The password that a host may have set for creating rooms and live boards, and for publishing imports and studies. */

import { signal } from "@preact/signals";
import { asText, stored } from "../storage/stored";
import { problemOf } from "../wire/http";

export interface Question {
  purpose: "room" | "publishing" | "live";
  /** Throws a `RequestError` and leaves the question open, unless the server takes the password. */
  answer(password: string): Promise<void>;
  giveUp(): void;
}

const remembered = stored("password", (fields) => ({ rooms: asText(fields.rooms) }));

/** What `PasswordPrompt` shows. */
export const question = signal<Question | null>(null);

/** Makes a call with the password that last worked, and asks for another if the server wants one. */
export async function withPassword<Answer>(
  purpose: Question["purpose"],
  call: (password?: string) => Promise<Answer>,
): Promise<Answer> {
  const known = remembered.current.peek().rooms;
  try {
    return await call(known);
  } catch (refusal) {
    if (problemOf(refusal) !== "bad_password") throw refusal;
    if (known !== undefined) remembered.update({ rooms: undefined });
    return new Promise<Answer>((resolve, reject) => {
      question.value = {
        purpose,
        async answer(password) {
          const answer = await call(password);
          remembered.update({ rooms: password });
          resolve(answer);
        },
        giveUp: () => reject(refusal),
      };
    }).finally(() => {
      question.value = null;
    });
  }
}
