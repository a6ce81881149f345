import { FolderHeart, Library, ScanSearch } from "lucide-preact";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";

const WAYS = [
  { to: "my-games", name: "mine", Icon: FolderHeart },
  { to: "archive", name: "public", Icon: Library },
  { to: "archive/position", name: "position", Icon: ScanSearch },
] as const;

export function ArchiveWays() {
  const { title, tabs } = t().shell.archive;
  return (
    <section class="stack" aria-labelledby="archive-ways">
      <h2 id="archive-ways">{title}</h2>
      <ul class="ways">
        {WAYS.map(({ to, name, Icon }) => (
          <li key={to}>
            <Link to={to} class="way card">
              <Icon />
              <h3>{tabs[name]}</h3>
              <p class="quiet small">{t().home.ways[name]}</p>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
