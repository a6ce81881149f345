import { asText, stored } from "../storage/stored";
import type { NewDevice } from "./generated";
import { problemOf, request } from "./http";

const device = stored("device", (fields) => ({ secret: asText(fields.secret) }));

/** This browser's secret. It has none until it first takes a seat. */
export function deviceSecret(): string | undefined {
  return device.current.peek().secret;
}

/** Makes a call as this device, which is registered first if the server does not know it. */
export async function asDevice<Answer>(call: (secret: string) => Promise<Answer>): Promise<Answer> {
  const known = deviceSecret();
  if (known !== undefined) {
    try {
      return await call(known);
    } catch (error) {
      if (problemOf(error) !== "bad_device") throw error;
    }
  }
  const issued = await request<NewDevice>("POST", "devices");
  // Another tab may have registered meanwhile, and one browser must stay one device.
  const secret = (deviceSecret() !== known && deviceSecret()) || issued.device;
  device.update({ secret });
  return call(secret);
}
