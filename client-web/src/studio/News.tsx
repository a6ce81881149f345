import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import type { Desk } from "./desk";

/** Says why the game on the board is not the one that was expected. */
export function News({ desk }: { desk: Desk }) {
  const news = desk.news.value;
  const dismiss = () => {
    desk.news.value = null;
  };
  return (
    news && (
      <div class="banner">
        <p>{t().studio.news[news]}</p>
        <Button onPress={dismiss}>{t().common.close}</Button>
      </div>
    )
  );
}
