import { Ellipsis, type LucideIcon } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import "./menu.css";

export interface MenuItem {
  icon: LucideIcon;
  label: string;
  dangerous?: boolean;
  onPress: () => void;
}

/** The gap that a menu keeps from the window's edges, in pixels. */
const MARGIN = 8;

interface MenuProps {
  label: string;
  items: readonly MenuItem[];
  icon?: LucideIcon;
  disabled?: boolean;
}

/** A button that opens a short list of actions. */
export function Menu({ label, items, icon: Face = Ellipsis, disabled }: MenuProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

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
    const to = { ArrowDown: (at + 1) % options.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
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
        class="button plain icon"
        popovertarget={disabled ? undefined : id}
        aria-disabled={disabled || undefined}
        aria-haspopup="menu"
        aria-expanded={open}
        aria-label={label}
        title={label}
      >
        <Face />
      </button>
      <div
        ref={menu}
        id={id}
        popover="auto"
        role="menu"
        class="menu card"
        aria-label={label}
        data-placed={open}
        onToggle={toggled}
        onKeyDown={step}
      >
        {items.map(({ icon: Icon, label, dangerous, onPress }) => (
          <button
            key={label}
            type="button"
            role="menuitem"
            data-dangerous={dangerous}
            onClick={() => {
              close();
              onPress();
            }}
          >
            <Icon />
            {label}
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
