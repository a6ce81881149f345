import { siteUrl } from "../../shell/router";
import { asDevice } from "../../wire/device";
import { IMPORT_MAX_BYTES, type ImportQuery, type ImportReport, type Refusal } from "../../wire/generated";
import { problemOf, RequestError } from "../../wire/http";
import { causeOf, problemIn } from "../../wire/problem";

/** Past its first few hundred files, the server takes one a second. */
const PACE_MS = 1_100;
const PACED_TRIES = 5;

/** Sends one file, and throws a `RequestError` unless the server has read it. */
export async function upload(
  file: Blob,
  query: ImportQuery,
  signal: AbortSignal,
  onSent: (share: number) => void,
): Promise<ImportReport> {
  if (file.size > IMPORT_MAX_BYTES) throw new RequestError("too_large");
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const url = siteUrl(`api/imports?${new URLSearchParams(given)}`);
  for (let tries = 1; ; tries++) {
    try {
      return await asDevice((device) => send(url, file, device, signal, onSent));
    } catch (error) {
      if (causeOf(problemOf(error)) !== "rate_limited" || tries === PACED_TRIES) throw error;
      await new Promise((paced) => setTimeout(paced, PACE_MS));
    }
  }
}

/** `fetch` cannot tell how much of a body has gone. */
function send(
  url: URL,
  file: Blob,
  device: string,
  signal: AbortSignal,
  onSent: (share: number) => void,
): Promise<ImportReport> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return reject(new RequestError("unreachable"));
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    signal.addEventListener("abort", abort);
    request.open("POST", url);
    request.setRequestHeader("Tengen-Device", device);
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onSent(total > 0 ? loaded / total : 1);
    request.onloadend = () => {
      signal.removeEventListener("abort", abort);
      const answer: unknown = request.response;
      if (request.status === 200 && answer) return resolve(answer as ImportReport);
      // A proxy may have a smaller limit than the server, and says so in a page of its own.
      const unexplained = request.status === 413 ? "too_large" : "unreachable";
      reject(new RequestError(problemIn(answer as Partial<Refusal> | null, unexplained)));
    };
    request.send(file);
  });
}
