import type { LucideIcon } from "lucide-preact";
import { h } from "preact";
import { useMemo } from "preact/hooks";

/** An icon that is not built again whenever its button is. */
export function KeptIcon({ icon }: { icon: LucideIcon }) {
  return useMemo(() => h(icon, null), [icon]);
}
