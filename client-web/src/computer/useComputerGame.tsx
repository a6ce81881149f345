import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { loadLazyStrings } from "../i18n/language";
import { openRoom } from "../setup/startGame";
import { navigate } from "../shell/router";
import type { CreateRoom } from "../wire/generated";
import { admission, hindranceOf } from "./admission";
import { lastComputer } from "./lastComputer";
import { pathOnDevice } from "./localGame";

interface ComputerGame {
  /** Makes a room with the last chosen computer in every other seat, and goes there. */
  open(wanted: CreateRoom & { name: string }): Promise<void>;
  /** Shown when the server's computer will not play. */
  dialog: ComponentChildren;
}

export function useComputerGame(): ComputerGame {
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  return {
    dialog,
    async open(wanted) {
      const computer = lastComputer.current.peek();
      try {
        await openRoom({ ...wanted, computer }, admission);
      } catch (error) {
        const [hindrance, path] = [hindranceOf(error), pathOnDevice(wanted, computer)];
        // Nobody needs to be asked where there is only one computer to play.
        if (hindrance === "computer_off" && wanted.side !== "none") return navigate(path);
        const [{ Fallback }] = await Promise.all([import("./Fallback"), loadLazyStrings()]).catch(() => {
          throw error;
        });
        setDialog(<Fallback hindrance={hindrance} path={path} onClose={() => setDialog(null)} />);
      }
    },
  };
}
