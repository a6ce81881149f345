import { LoaderCircle, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { KeptIcon } from "./KeptIcon";

interface ButtonProps {
  /** Without it, the button submits its form. */
  onPress?: (event: MouseEvent) => void;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  disabled?: boolean;
  busy?: boolean;
  /** For a button that stays on or off. */
  pressed?: boolean;
  /** It has the focus when its dialog opens. */
  firstFocus?: boolean;
  children?: ComponentChildren;
}

/** A disabled button stays focusable, so that pressing it never throws a keyboard user off the page. */
export function Button({
  onPress,
  icon,
  label,
  class: look = "",
  disabled,
  busy,
  pressed,
  firstFocus,
  children,
}: ButtonProps) {
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={`button ${look}${children === undefined ? " icon" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      aria-busy={busy || undefined}
      aria-pressed={pressed}
      data-first-focus={firstFocus || undefined}
      onClick={(event) => (disabled || busy ? event.preventDefault() : onPress?.(event))}
    >
      {busy ? <Spinner /> : icon && <KeptIcon icon={icon} />}
      {children}
    </button>
  );
}

export function Spinner() {
  return <LoaderCircle class="spinner" />;
}
