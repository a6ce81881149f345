import { Grid3x3, Users } from "lucide-preact";
import { t } from "../i18n/language";
import { Link } from "../shell/Link";

/** The two boards that need no server. */
export const BOARDS = [
  { page: "board", Icon: Grid3x3 },
  { page: "local", Icon: Users },
] as const;

/** The ways to them, where there is nothing else to do. */
export function OfflineLinks({ large }: { large?: boolean }) {
  const first = large ? "button primary large" : "button primary";
  return (
    <div class="stack tight">
      {BOARDS.map(({ page, Icon }, index) => (
        <Link key={page} to={page} class={index === 0 ? first : "button"}>
          <Icon />
          {t().offline.pages[page].name}
        </Link>
      ))}
    </div>
  );
}
