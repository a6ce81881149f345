import type { ComponentChildren } from "preact";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";
import { route } from "../shell/router";
import { useTab } from "../shell/useTab";
import { Import } from "./importing/Import";
import "./frame.css";

const TABS = [
  { page: "archive", name: "public" },
  { page: "my-games", name: "mine" },
  { page: "archive/position", name: "position" },
] as const;

/** What the archive's pages share: the heading, the tabs, and the ways to import. */
export function ArchiveFrame({ children }: { children: ComponentChildren }) {
  const { page } = route.value;
  const { title, tabs } = t().shell.archive;
  const open = TABS.find((tab) => tab.page === page);
  useTab(open ? tabs[open.name] : title);
  return (
    <div class="archive-page">
      <div class="section-head">
        <h1>{title}</h1>
        <Import />
      </div>
      <nav class="archive-tabs" aria-label={title}>
        {TABS.map((tab) => (
          <Link key={tab.page} to={tab.page} current={tab === open}>
            {tabs[tab.name]}
          </Link>
        ))}
      </nav>
      {children}
    </div>
  );
}
