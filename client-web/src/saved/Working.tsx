import { countText } from "../archive/words";
import { t } from "../i18n/language";

export interface Count {
  done: number;
  /** Undefined while that is not known. */
  total?: number;
}

/** How far work on many games has come. */
export function Working({ label, count: { done, total } }: { label: string; count: Count }) {
  const { record } = t();
  return (
    <div class="saved-working stack tight">
      <progress key={total} aria-label={label} {...(total ? { value: done, max: total } : {})} />
      <p class="quiet small">
        <span class="clipped">{label}</span>
        {done > 0 && (
          <span aria-hidden="true">
            {total ? `${countText(done)} / ${countText(total)}` : record.games(done)}
          </span>
        )}
      </p>
    </div>
  );
}
