import type { components } from "../lib/protocol";

type Schemas = components["schemas"];

export type Day = Schemas["Day"];
export type Hint = Schemas["Hint"];
export type Plan = Schemas["Plan"];
export type Review = Schemas["Review"];
export type Score = Schemas["Score"];
export type Standing = Schemas["Standing"];
export type Turn = Schemas["Turn"];
