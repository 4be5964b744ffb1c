// protocol.d.ts is generated from the server's models by `python client/check.py`.
import type { Risk, SeatHolder, SetPauses, Socket } from "./protocol";

export type * from "./protocol";
export type Holder = SeatHolder["holder"];
export type Request = Socket["request"];
export type Reply = Socket["reply"];
export type PauseMode = SetPauses["mode"];
export type Risks = Record<string, Risk>;

export interface Point {
  x: number;
  y: number;
}
