import { Palette } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { LookDialog } from "./LookDialog";

export function LookButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Palette} onPress={() => setOpen(true)}>
        {t().settings.look}
      </Button>
      {open && <LookDialog onClose={() => setOpen(false)} />}
    </>
  );
}
