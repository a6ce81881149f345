import { FolderHeart, Library, type LucideIcon, ScanSearch } from "lucide-preact";
import { t } from "../i18n/language";
import { CopyStatus } from "../offline/CopyStatus";
import { BOARDS } from "../offline/OfflineLinks";
import { Link } from "../shell/Link";

const ARCHIVE = [
  { to: "my-games", name: "mine", Icon: FolderHeart },
  { to: "archive", name: "public", Icon: Library },
  { to: "archive/position", name: "position", Icon: ScanSearch },
] as const;

export function BoardWays() {
  const { boards, pages } = t().offline;
  return (
    <section class="stack" aria-labelledby="board-ways">
      <h2 id="board-ways">{boards}</h2>
      <ul class="ways">
        {BOARDS.map(({ page, Icon }) => (
          <Way key={page} to={page} Icon={Icon} {...pages[page]} />
        ))}
      </ul>
      <CopyStatus />
    </section>
  );
}

export function ArchiveWays() {
  const { title, tabs } = t().shell.archive;
  return (
    <section class="stack" aria-labelledby="archive-ways">
      <h2 id="archive-ways">{title}</h2>
      <ul class="ways">
        {ARCHIVE.map(({ to, name, Icon }) => (
          <Way key={to} to={to} Icon={Icon} name={tabs[name]} summary={t().home.ways[name]} />
        ))}
      </ul>
    </section>
  );
}

function Way({ to, Icon, name, summary }: { to: string; Icon: LucideIcon; name: string; summary: string }) {
  return (
    <li>
      <Link to={to} class="way card">
        <Icon />
        <h3>{name}</h3>
        <p class="quiet small">{summary}</p>
      </Link>
    </li>
  );
}
