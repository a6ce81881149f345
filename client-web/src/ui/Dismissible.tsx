import { X } from "lucide-preact";
import { t } from "../i18n/language";
import { Button } from "./Button";
import { useStanding } from "./standing";

/** A banner that stays until it is closed. */
export function Dismissible({ text, onDismiss }: { text: string; onDismiss: () => void }) {
  useStanding(text);
  return (
    <div class="banner dismissible">
      <p>{text}</p>
      <Button class="plain" icon={X} label={t().common.close} onPress={onDismiss} />
    </div>
  );
}
