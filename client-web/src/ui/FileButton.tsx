import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileButtonProps {
  icon: LucideIcon;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** Opens the browser's picker, for files of any kind: a phone knows none of our endings. */
export function FileButton({ icon, onFiles, children }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onPress={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Or the same file could not be picked twice running.
          input.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
