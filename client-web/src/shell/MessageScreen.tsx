import type { ComponentChildren } from "preact";
import { Board } from "../board/Board";
import { diagram } from "../board/diagram";
import { t } from "../i18n/language";
import { Spinner } from "../ui/Button";
import { Link } from "./Link";
import { useTab } from "./useTab";

const SURROUNDED = diagram(`
  . . . . .
  . . X . .
  . X O X .
  . . X . .
  . . . . .`);

interface MessageProps {
  title: string;
  text: string;
  /** The next step. Without one, it is the home page. */
  children?: ComponentChildren;
}

export function MessageScreen({ title, text, children }: MessageProps) {
  useTab(title);
  return (
    <div class="message">
      <Board {...SURROUNDED} />
      <h1>{title}</h1>
      <p class="quiet">{text}</p>
      {children ?? (
        <Link to="" class="button primary">
          {t().common.home}
        </Link>
      )}
    </div>
  );
}

export function LoadingScreen({ text }: { text: string }) {
  useTab(text);
  return (
    <div class="message loading quiet" role="status">
      <Spinner />
      <h1>{text}</h1>
    </div>
  );
}
