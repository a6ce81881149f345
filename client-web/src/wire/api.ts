import { asDevice, deviceSecret } from "./device";
import type {
  ClaimSeat,
  Grant,
  MyRoom,
  MyRooms,
  OpenedStudy,
  Seat,
  Site,
  View,
  Visibility,
} from "./generated";
import { problemOf, request } from "./http";

export function site(): Promise<Site> {
  return request("GET", "site");
}

export function takeSeat(room: string, body: ClaimSeat): Promise<Grant> {
  return asDevice((device) => request("POST", `rooms/${room}/seats`, { body, device }));
}

export function askForSeat(room: string, invite: string): Promise<Grant> {
  return asDevice((device) => request("POST", `rooms/${room}/seat-requests`, { body: { invite }, device }));
}

export function answerSeatRequest(room: string, token: string, seat: Seat, approve: boolean): Promise<void> {
  return request("PUT", `rooms/${room}/seat-requests/${seat}`, { body: { approve }, bearer: token });
}

export function rename(room: string, token: string, name: string): Promise<void> {
  return request("PUT", `rooms/${room}/name`, { body: { name }, bearer: token });
}

export function setVisibility(room: string, token: string, visibility: Visibility): Promise<void> {
  return request("PUT", `rooms/${room}/visibility`, { body: { visibility }, bearer: token });
}

/** The one study of a finished game that its room shares. */
export function reviewOf(game: string, token: string | undefined): Promise<OpenedStudy> {
  return asDevice((device) => request("POST", `games/${game}/review`, { bearer: token, device }));
}

export function callToReview(room: string, token: string, game: string): Promise<void> {
  return request("PUT", `rooms/${room}/review`, { body: { game }, bearer: token });
}

/** True only if the server says so, and not when it cannot be reached. */
export function isUnknownRoom(room: string): Promise<boolean> {
  return request<View>("GET", `rooms/${room}`).then(
    () => false,
    (error: unknown) => problemOf(error) === "unknown_room",
  );
}

export async function fetchMyRooms(): Promise<MyRoom[]> {
  const device = deviceSecret();
  if (device === undefined) return [];
  try {
    return (await request<MyRooms>("GET", "my/rooms", { device })).rooms;
  } catch (error) {
    if (problemOf(error) === "bad_device") return [];
    throw error;
  }
}
