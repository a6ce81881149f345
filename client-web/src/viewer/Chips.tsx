import { ChevronDown } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { t } from "../i18n/language";
import { Menu } from "../ui/Menu";
import type { Analysis } from "./analysis";
import type { Branch } from "./branches";
import { stepName, stepSentence } from "./words";

/** As many as fit the narrowest phone. */
const MENU_COLUMNS = 3;

interface ChipsProps {
  analysis: Analysis;
  branches: Branch[];
  /** Whether a colour is to be chosen. */
  choosing: boolean;
}

/** The ways on, in one row. Where they do not fit, the row fades towards the rest and a menu lists every branch. */
export function Chips({ analysis, branches, choosing }: ChipsProps) {
  const row = useRef<HTMLFieldSetElement>(null);
  const [moreBefore, setMoreBefore] = useState(false);
  const [moreAfter, setMoreAfter] = useState(false);
  const overflows = moreBefore || moreAfter;
  const text = t().viewer.branches;
  const { size } = analysis.grid;

  function measure(): void {
    const box = row.current;
    if (!box) return;
    setMoreBefore(box.scrollLeft > 1);
    setMoreAfter(box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  }
  // The menu's button takes room from the row, so the chip is centred again once that is there.
  useLayoutEffect(() => {
    const box = row.current;
    const chip = box?.querySelector<HTMLElement>("[data-next=true]");
    if (box && chip) box.scrollLeft = chip.offsetLeft - (box.clientWidth - chip.offsetWidth) / 2;
  }, [overflows]);
  useLayoutEffect(measure, [branches]);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(measure);
    if (row.current) resizes.observe(row.current);
    return () => resizes.disconnect();
  }, []);

  const itemOf = ({ node, letter }: Branch) => ({
    label: `${text.named(letter)}: ${stepSentence(node, size)}`,
    face: (
      <>
        <b class="branch-letter">{letter}</b>
        {stepName(node, size)}
      </>
    ),
    onPress: () => analysis.go(node.id),
  });
  return (
    <>
      <fieldset
        ref={row}
        class="chips"
        aria-label={text.title}
        data-more-before={moreBefore}
        data-more-after={moreAfter}
        onScroll={measure}
        onWheel={(event) => {
          const box = event.currentTarget;
          if (!overflows || event.ctrlKey || event.deltaX !== 0) return;
          event.preventDefault();
          box.scrollLeft += event.deltaY;
        }}
      >
        {choosing &&
          analysis.scene.value.stones.map((_, colour) => (
            <button key={colour} type="button" onClick={() => analysis.play({ type: "choose", colour })}>
              <StoneIcon side={colour} />
              {t().actions.take(t().common.side(colour))}
            </button>
          ))}
        {branches.map((branch) => {
          const { label, face, onPress } = itemOf(branch);
          return (
            <button
              key={branch.node.id}
              type="button"
              tabIndex={branch.next ? 0 : -1}
              data-next={branch.next}
              aria-label={label}
              onClick={onPress}
            >
              {face}
            </button>
          );
        })}
      </fieldset>
      {overflows && branches.length > 1 && (
        <Menu
          label={text.all(branches.length)}
          caption={String(branches.length)}
          icon={ChevronDown}
          columns={MENU_COLUMNS}
          items={branches.map(itemOf)}
        />
      )}
    </>
  );
}
