import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Field, fieldValue, type } from "./search";

/** How long typing must rest before it is searched for. */
const REST_MS = 250;

/** The properties of an `<input>` whose text lives in the address. `inAddress` is that text as it can show it. */
export function useTyped(field: Field, inAddress = fieldValue(field)) {
  const [value, setValue] = useState(inAddress);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const sent = useRef(inAddress);
  useLayoutEffect(() => {
    if (inAddress === sent.current) return;
    clearTimeout(timer.current);
    sent.current = inAddress;
    setValue(inAddress);
  }, [inAddress]);
  useEffect(() => () => clearTimeout(timer.current), []);

  const send = (input: HTMLInputElement) => {
    clearTimeout(timer.current);
    // Such as a date whose year is half typed.
    if (!input.isConnected || !input.validity.valid) return;
    sent.current = input.value;
    type(field, input.value);
  };
  return {
    value,
    onInput({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
      setValue(input.value);
      clearTimeout(timer.current);
      timer.current = setTimeout(() => send(input), REST_MS);
    },
    onKeyDown({ key, currentTarget: input }: { key: string; currentTarget: HTMLInputElement }) {
      if (key !== "Enter") return;
      send(input);
      // A phone's keyboard would hide what was found.
      if (matchMedia("(pointer: coarse)").matches) input.blur();
    },
  };
}
