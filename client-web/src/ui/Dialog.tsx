import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import { useCloseOnBack } from "../shell/backGuard";
import { Button } from "./Button";

interface DialogProps {
  title: string;
  wide?: boolean;
  /** For work that a stray press beside the dialog must not throw away. */
  firm?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, firm, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useCloseOnBack(true, onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    if (element) focusFirst(element);
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes a dialog on Escape.
    <dialog
      ref={dialog}
      class={wide ? "dialog card wide" : "dialog card"}
      aria-labelledby={titleId}
      // A dialog that gives way to another is closed too, but not by its user.
      onClose={() => dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedBackdrop.current = !firm && event.target === dialog.current;
      }}
      // On the click and not on the press, or the rest of a tap would land on the page beneath.
      onClick={(event) => pressedBackdrop.current && event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <Button class="plain" icon={X} label={t().common.close} onPress={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** A dialog opens at its top. If the part that asks for the focus is out of sight there, Close keeps it. */
function focusFirst(dialog: HTMLElement): void {
  const first = dialog.querySelector<HTMLElement>("[data-first-focus]");
  if (first && first.getBoundingClientRect().top < dialog.getBoundingClientRect().bottom)
    first.focus({ preventScroll: true });
}

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  dangerous?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog({ title, text, action, dangerous, onConfirm, onClose }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row fill">
        <Button onPress={onClose}>{t().common.cancel}</Button>
        <Button class={dangerous ? "danger" : "primary"} onPress={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
