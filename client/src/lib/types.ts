// protocol.d.ts is generated from the server's models by `python client/check.py`.
import type { components } from "./protocol";

type Schemas = components["schemas"];

export type Card = Schemas["Card"];
export type Draft = Schemas["Draft"];
export type OwnBoard = Schemas["OwnBoard"];
export type Verdict = Schemas["Verdict"];
export type ChatLine = Schemas["ChatLine"];
export type Holder = Schemas["SeatHolder"]["holder"];
export type Invitation = Schemas["Invitation"];
export type Links = Schemas["Links"];
export type Entry = Schemas["Entry"];
export type Frame = Schemas["Frame"];
export type Listing = Schemas["Listing"];
export type Lobby = Schemas["Lobby"];
export type NewGame = Schemas["NewGame"];
export type Offer = Schemas["Offer"];
export type Option = Schemas["Option"];
export type Player = Schemas["Player"];
export type Proof = Schemas["Proof"];
export type Scene = Schemas["Scene"];
export type Setup = Schemas["Setup"];
export type State = Schemas["State"];
export type Status = Schemas["Status"];
export type Target = Schemas["Target"];
export type Trips = Schemas["Trips"];
export type Way = Schemas["Way"];
export type Request = Schemas["Socket"]["request"];
export type Reply = Schemas["Socket"]["reply"];
export type PauseMode = Schemas["SetPauses"]["mode"];
export type Risks = Record<string, Schemas["Risk"]>;

/** In viewport pixels. */
export interface Point {
  x: number;
  y: number;
}
