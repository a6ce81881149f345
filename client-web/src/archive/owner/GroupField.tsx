import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../../wire/http";
import { fetchShelf } from "../api";
import { GroupPicker, type GroupPickerProps } from "./GroupPicker";

/** A group's name, with the reader's own groups to pick from. */
export function GroupField(props: Omit<GroupPickerProps, "known">) {
  const [known, setKnown] = useState<string[]>([]);
  // Without an answer there are no suggestions, and a name can still be typed.
  useEffect(
    () => void fetchShelf().then(({ groups }) => setKnown(groups.map(({ name }) => name)), problemOf),
    [],
  );
  return <GroupPicker {...props} known={known} />;
}
