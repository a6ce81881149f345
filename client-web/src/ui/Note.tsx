import { CircleAlert, Info } from "lucide-preact";
import type { ComponentChildren } from "preact";

export function Note({ children }: { children: ComponentChildren }) {
  return (
    <p class="note">
      <Info />
      <span>{children}</span>
    </p>
  );
}

export function ErrorNote({ children }: { children: ComponentChildren }) {
  return (
    <p class="note" role="alert">
      <CircleAlert />
      <span>{children}</span>
    </p>
  );
}
