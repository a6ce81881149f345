import { CircleQuestionMark, Grid3x3, Library, Radio } from "lucide-preact";
import { t } from "../i18n/language";
import { BOARDS } from "../offline/OfflineLinks";
import { SERVERLESS } from "../offline/serverless";
import { Menu } from "../ui/Menu";
import { Link } from "./Link";
import { navigate, type Route, route } from "./router";

const ARCHIVE_PAGES: readonly Route["page"][] = ["archive", "my-games", "archive/position"];

/** The top bar's ways to other pages. Where those of a server crowd it, the two boards share a menu. */
export function Destinations({ atTable }: { atTable: boolean }) {
  const shown = route.value.page;
  const { boards, pages } = t().offline;
  return (
    <>
      {BOARDS.map(({ page, Icon }) => (
        <Link
          key={page}
          to={page}
          class="button plain to-board"
          title={pages[page].name}
          current={page === shown}
        >
          <Icon />
          <span class="top-bar-label">{pages[page].name}</span>
        </Link>
      ))}
      {!SERVERLESS && (
        <>
          <Menu
            label={boards}
            icon={Grid3x3}
            items={BOARDS.map(({ page, Icon }) => ({
              icon: Icon,
              label: pages[page].name,
              onPress: () => navigate(page),
            }))}
          />
          <Link to="live" class="button plain" current={shown === "live"}>
            <Radio />
            <span class="top-bar-label">{t().live.title}</span>
          </Link>
          <Link to="archive" class="button plain" current={ARCHIVE_PAGES.includes(shown)}>
            <Library />
            <span class="top-bar-label">{t().shell.archive.title}</span>
          </Link>
        </>
      )}
      {/* Looking up a rule must not take a player from the table. */}
      <Link to="how-to-play" class="button plain" current={shown === "how-to-play"} aside={atTable}>
        <CircleQuestionMark />
        <span class="top-bar-label">{t().shell.howToPlay}</span>
      </Link>
    </>
  );
}
