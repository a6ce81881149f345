import { signal } from "@preact/signals";

/** Enough for a screen reader to catch up with a quick turn. */
const KEPT = 4;

const spoken = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Says something to screen readers alone. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek(), { id: count++, text }].slice(-KEPT);
}

export function Announcer() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
