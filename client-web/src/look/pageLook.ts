import { computed, signal } from "@preact/signals";
import { DEFAULT_LOOK } from "./look";

/** The look that the page is in. `followLook` sets it, so that code which only reads it needs no browser. */
export const pageLook = signal(DEFAULT_LOOK);

/** The parts of it that words depend on, which stay still while a colour is being chosen. */
export const onPaper = computed(() => pageLook.value.theme === "paper");
export const inSpiral = computed(() => pageLook.value.coordinates === "spiral");
