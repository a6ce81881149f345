import { useLayoutEffect } from "preact/hooks";
import { loadPlayCore } from "../core/load";
import { explain, t } from "../i18n/language";
import { Lobby } from "../room/Lobby";
import { navigate, route } from "../shell/router";
import { Button, Spinner } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { useRequest } from "../wire/useRequest";
import { pairingPath } from "./address";
import { IdForm } from "./IdForm";
import { knownPairings, pairingMemory, visited } from "./memory";
import { openPairing } from "./signalling";
import "./peer.css";

/** Gets an id, and goes on to its page. Someone who cannot get one can still type a friend's. */
export function PeerScreen() {
  const { problem, run } = useRequest();
  const begin = () =>
    void run(async () => {
      const id = unusedPairing() ?? (await newPairing());
      if (route.peek().page === "peer") navigate(pairingPath(id), "replace");
    });
  useLayoutEffect(() => {
    // The next page says so if this fails.
    loadPlayCore().catch(() => undefined);
    begin();
  }, []);
  return (
    <Lobby title={t().home.peer} view={null}>
      {problem ? (
        <>
          <ErrorNote>{problem === "bad_password" ? t().peer.needsPassword : explain(problem)}</ErrorNote>
          <Button onPress={begin}>{t().common.retry}</Button>
          <IdForm />
        </>
      ) : (
        <p class="lobby-wait quiet" role="status">
          <Spinner /> {t().common.loading}
        </p>
      )}
    </Lobby>
  );
}

/** One that no friend has come to, and that no tab has open. */
function unusedPairing(): string | undefined {
  return knownPairings().find(({ id }) => {
    const { creator, friend, tab } = pairingMemory(id).current.peek();
    return creator && friend === undefined && tab === undefined;
  })?.id;
}

async function newPairing(): Promise<string> {
  const { pairing, token } = await openPairing();
  pairingMemory(pairing).update({ token, creator: true });
  visited.update({ [pairing]: Date.now() });
  return pairing;
}
