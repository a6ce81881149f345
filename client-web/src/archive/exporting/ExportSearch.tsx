import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/fields";
import type { Search } from "../api";
import { isNarrowed } from "../list/search";
import { ExportDialog } from "./ExportDialog";

/** Exports what a search finds, or the whole of its list. */
export function ExportSearch({ search, empty }: { search: Search; empty: boolean }) {
  const text = t().exporting;
  const [scope, setScope] = useState<"search" | "all" | null>(null);
  const narrowed = isNarrowed(search);
  const all: Search = search.mine ? { mine: "true", hidden: "with" } : {};
  const allName = search.mine ? text.allMine : text.allPublic;
  return (
    <>
      <Button icon={Download} disabled={empty} onPress={() => setScope(narrowed ? "search" : "all")}>
        <span class="wide-only">{text.title}</span>
      </Button>
      {scope && (
        <ExportDialog what={{ search: scope === "all" ? all : search }} onClose={() => setScope(null)}>
          {narrowed ? (
            <Choices
              label={text.scope}
              hideLabel
              options={[
                { value: "search", label: text.thisSearch },
                { value: "all", label: allName },
              ]}
              value={scope}
              onChange={setScope}
            />
          ) : (
            <h3>{allName}</h3>
          )}
        </ExportDialog>
      )}
    </>
  );
}
