import type { ComponentChildren } from "preact";
import { navigate, siteUrl } from "./router";

interface LinkProps {
  /** A path inside the site, with no leading slash. It may have a query. */
  to: string;
  class?: string;
  /** For one that may show as an icon alone. */
  title?: string;
  /** Whether it leads to the page that is open. */
  current?: boolean;
  /** Whether it opens beside this page, and not in its place. */
  aside?: boolean;
  /** What a plain press does, in place of going there. */
  onFollow?: () => void;
  children: ComponentChildren;
}

export function Link({ to, class: look, title, current, aside, onFollow, children }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (aside) return;
    if (event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (onFollow) onFollow();
    else navigate(to);
  };
  const { pathname, search } = siteUrl(to);
  return (
    <a
      href={pathname + search}
      class={look}
      title={title}
      aria-current={current ? "page" : undefined}
      target={aside ? "_blank" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
