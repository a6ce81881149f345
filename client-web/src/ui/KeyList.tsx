export interface Shortcut {
  keys: readonly string[];
  does: string;
}

/** What each key does. */
export function KeyList({ shortcuts }: { shortcuts: readonly Shortcut[] }) {
  return (
    <dl class="key-list">
      {shortcuts.map(({ keys, does }) => (
        <div key={does}>
          <dt class="quiet">{does}</dt>
          <dd>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
