import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Source } from "./outcome";

/** Files in one import. Larger collections are one file, or the host's work on the command line. */
export const MOST_FILES = 2_000;

type Receiver = (sources: readonly Source[]) => Promise<void>;

/** Whether files are being dragged over the page. */
export const dragging = signal(false);

export function fromFiles(files: Iterable<File>): Source[] {
  return [...files].map((content) => ({ name: content.name, content }));
}

export function fromText(text: string): Source[] {
  return text.trim() ? [{ name: null, content: new Blob([text]) }] : [];
}

/** Hands over whatever is dropped or pasted anywhere on the page. The first `receive` given is the one kept. */
export function useIncoming(receive: Receiver): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Entering a child comes before leaving its parent.
    let depth = 0;
    const onDrag = (type: "dragenter" | "dragover" | "dragleave" | "drop", depthAfter: () => number) =>
      addEventListener(
        type,
        (event) => {
          const { dataTransfer } = event;
          if (!dataTransfer?.types.includes("Files")) return;
          // Or the browser leaves the page for the file.
          event.preventDefault();
          depth = depthAfter();
          dragging.value = depth > 0 && !isBusyElsewhere();
          if (type === "drop" && !isBusyElsewhere()) void dropped(dataTransfer).then(receive);
        },
        listening,
      );
    onDrag("dragenter", () => depth + 1);
    onDrag("dragover", () => Math.max(depth, 1));
    onDrag("dragleave", () => Math.max(depth - 1, 0));
    onDrag("drop", () => 0);
    document.addEventListener("paste", (event) => onPaste(event, receive), listening);
    return () => {
      listening.abort();
      dragging.value = false;
    };
  }, []);
}

function onPaste(event: ClipboardEvent, receive: Receiver): void {
  const { clipboardData, target } = event;
  if (!clipboardData || event.defaultPrevented || isBusyElsewhere()) return;
  const text = clipboardData.getData("text/plain");
  // A word processor puts a picture of the text beside it, and a file manager the file's name.
  const files = [...clipboardData.files].filter(({ type }) => !(text && type.startsWith("image/")));
  if (files.length === 0 && target instanceof Element && target.matches("input, textarea")) return;
  event.preventDefault();
  void receive(files.length > 0 ? fromFiles(files) : fromText(text));
}

function isBusyElsewhere(): boolean {
  return document.querySelector("dialog[open]:not(:has(.importing))") !== null;
}

/** The files, and those inside any folders. The browser forgets them all at the first wait. */
async function dropped({ items }: DataTransfer): Promise<Source[]> {
  const found = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const sources: Source[] = [];
  for (const { entry, file } of found) {
    if (entry?.isDirectory) await collect(entry, sources);
    else if (file) sources.push(...fromFiles([file]));
  }
  if (sources.length > 0) return sources;
  // Empty folders are reported by name, as holding no game.
  return found.flatMap(({ entry }) => (entry ? { name: entry.name, content: new Blob() } : []));
}

async function collect(entry: FileSystemEntry, sources: Source[]): Promise<void> {
  if (sources.length > MOST_FILES) return;
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const content = await new Promise<File>((got, failed) =>
        (entry as FileSystemFileEntry).file(got, failed),
      );
      sources.push({ name, content });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      for (const inner of batch) if (!inner.name.startsWith(".")) await collect(inner, sources);
    }
  } catch {
    // What the browser may not read is reported by name, as holding no game.
    sources.push({ name, content: new Blob() });
  }
}
