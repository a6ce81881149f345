import { MINUTE, SECOND } from "../ui/durations";

const fischer = (minutes: number, seconds: number) => ({
  initial_ms: minutes * MINUTE,
  increment_ms: seconds * SECOND,
});

/** The clocks with an increment that the forms offer by name. */
export const FISCHER_CLOCKS = [fischer(1, 2), fischer(3, 2), fischer(5, 3), fischer(10, 5), fischer(30, 20)];
