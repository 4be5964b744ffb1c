import { answer, client } from "../lib/api";

const NAME_KEY = "pandemic-name";
export const NAME_LENGTH = 24;

export const lastName = () => localStorage.getItem(NAME_KEY) ?? "";
export const rememberName = (name: string) => localStorage.setItem(NAME_KEY, name);

export const makeLinks = (game_id: string, anew = false) =>
  answer(client.POST("/api/games/{game_id}/links", { params: { path: { game_id }, query: { anew } } }));
export const openLink = (token: string) => answer(client.POST("/api/invitation", { body: { token } }));
export const join = (token: string, name: string, seat: number | null) =>
  answer(client.POST("/api/join", { body: { token, name, seat } }));
