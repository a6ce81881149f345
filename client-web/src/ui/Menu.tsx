import { Ellipsis, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import "./menu.css";

export interface MenuItem {
  icon?: LucideIcon;
  label: string;
  /** Shown in place of the label, which is still read out. */
  face?: ComponentChildren;
  dangerous?: boolean;
  onPress: () => void;
}

/** The gap that a menu keeps from the window's edges, in pixels. */
const MARGIN = 8;

interface MenuProps {
  label: string;
  items: readonly MenuItem[];
  icon?: LucideIcon;
  /** Shown on the button, before its icon. */
  caption?: string;
  columns?: number;
  disabled?: boolean;
}

/** A button that opens a list of actions. */
export function Menu({ label, items, icon: Face = Ellipsis, caption, columns = 1, disabled }: MenuProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const rows = Math.ceil(items.length / columns);

  const toggled = ({ newState }: ToggleEvent) => {
    setOpen(newState === "open");
    if (newState !== "open" || !button.current || !menu.current) return;
    place(menu.current, button.current.getBoundingClientRect());
    menu.current.querySelector("button")?.focus({ preventScroll: true });
  };
  const close = () => {
    menu.current?.hidePopover();
    button.current?.focus();
  };
  const step = (event: KeyboardEvent) => {
    const options = [...(menu.current?.querySelectorAll("button") ?? [])];
    const at = options.findIndex((option) => option.matches(":focus"));
    const beside = (by: number) => (options[at + by] ? at + by : at);
    const to = {
      ArrowDown: (at + 1) % options.length,
      ArrowUp: at - 1,
      ArrowLeft: beside(-rows),
      ArrowRight: beside(rows),
      Home: 0,
      End: -1,
    }[event.key];
    // The page beneath may have uses of its own for these keys.
    event.stopPropagation();
    if (event.key === "Tab") close();
    if (to === undefined) return;
    event.preventDefault();
    options.at(to)?.focus();
  };

  return (
    <>
      <button
        ref={button}
        type="button"
        class={caption ? "button plain" : "button plain icon"}
        popovertarget={disabled ? undefined : id}
        aria-disabled={disabled || undefined}
        aria-haspopup="menu"
        aria-expanded={open}
        aria-label={label}
        title={label}
      >
        {caption}
        <Face />
      </button>
      <div
        ref={menu}
        id={id}
        popover="auto"
        role="menu"
        class="menu card"
        style={{ "--rows": rows }}
        aria-label={label}
        data-placed={open}
        onToggle={toggled}
        onKeyDown={step}
      >
        {items.map(({ icon: Icon, label, face, dangerous, onPress }) => (
          <button
            key={label}
            type="button"
            role="menuitem"
            aria-label={face ? label : undefined}
            data-dangerous={dangerous}
            onClick={() => {
              close();
              onPress();
            }}
          >
            {Icon && <Icon />}
            {face ?? label}
          </button>
        ))}
      </div>
    </>
  );
}

/** Under its button, or over it where there is no room, so that it scrolls with the page. */
function place(menu: HTMLElement, button: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const top = button.bottom + height + MARGIN > innerHeight ? button.top - height : button.bottom;
  menu.style.top = `${scrollY + Math.max(MARGIN, top)}px`;
  menu.style.left = `${scrollX + Math.max(MARGIN, button.right - width)}px`;
}
