import { Info, TriangleAlert } from "lucide-preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Analysis } from "./analysis";
import type { Commenting, Draft } from "./commenting";

/** The comment on the move shown, and a note where rules are not kept. A comment being written takes its place. */
export function Remarks({ analysis }: { analysis: Analysis }) {
  const { line, comment, breach, prospects } = analysis.scene.value;
  const { game } = analysis.header;
  const draft = analysis.commenting.draft.value;
  const text = t().viewer;
  if (draft) return <CommentForm commenting={analysis.commenting} draft={draft} />;

  const unjudged =
    game.rules === "other"
      ? text.unjudged.other(game.name)
      : game.rules === "free"
        ? text.unjudged.free
        : text.unjudged.position;
  const noted = breach !== null || !prospects.judged;
  const commented = line.some((stop) => stop.commented);
  return (
    <section
      // Another comment is read from its top.
      key={comment}
      class="remarks"
      aria-label={text.comment.title}
      data-commented={commented}
      data-idle={!noted && !commented}
      // A long comment scrolls, from the keyboard too.
      tabIndex={comment || noted ? 0 : undefined}
    >
      {comment && (
        <p class="comment" dir="auto">
          {comment}
        </p>
      )}
      {noted && (
        <p class="rule-note quiet">
          {breach ? <TriangleAlert /> : <Info />}
          {breach ? text.breach(breach.number, text.breaches[breach.rule]) : unjudged}
        </p>
      )}
      {!comment && !noted && <p class="quiet">{text.comment.none}</p>}
    </section>
  );
}

function CommentForm({ commenting, draft }: { commenting: Commenting; draft: Draft }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const { comment } = t().viewer;
  useLayoutEffect(() => field.current?.focus(), [draft.asked]);
  return (
    <form
      class="remarks comment-form"
      onSubmit={(event) => {
        event.preventDefault();
        commenting.save();
      }}
    >
      <label for={id} class="field-label">
        {draft.node === null ? comment.orphaned : comment.on(draft.name)}
      </label>
      <textarea
        ref={field}
        id={id}
        class="input"
        dir="auto"
        rows={3}
        value={draft.text}
        onInput={(event) => commenting.write(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.isComposing) return;
          if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) commenting.save();
          if (event.key === "Escape" && !commenting.isChanged()) commenting.drop();
        }}
      />
      <div class="row">
        <Button class="plain small" onPress={() => commenting.drop()}>
          {t().common.cancel}
        </Button>
        <Button class="primary small">{t().common.save}</Button>
      </div>
    </form>
  );
}
