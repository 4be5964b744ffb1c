import createClient from "openapi-fetch";
import { t } from "../messages/table";
import type { paths } from "./protocol";
import { router } from "./router.svelte";
import type { Draft, NewGame } from "./types";

export const client = createClient<paths>();

/** The answer, or an Error whose message is for the player. */
export async function answer<T>(
  call: Promise<{ data?: T; error?: { detail?: unknown }; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call.catch(() => Promise.reject(new Error(t.errors.noServer)));
  if (response.ok) return data as T;
  throw new Error(typeof error?.detail === "string" ? error.detail : t.errors.server(response.status));
}

const openGame = ({ id }: { id: string }) => router.go(`/game/${id}`);
const at = (game_id: string) => ({ params: { path: { game_id } } });

export const api = {
  lobby: () => answer(client.GET("/api/lobby")),
  start: (options: NewGame["options"], seats?: string[]) =>
    answer(client.POST("/api/games", { body: { options, seats } })).then(openGame),
  judge: (body: Draft) => answer(client.POST("/api/drafts", { body })),
  readBoard: (file: File) => answer(client.POST("/api/boards", { body: file as never, bodySerializer: () => file })),
  importRecord: (file: File) =>
    answer(client.POST("/api/records", { body: file as never, bodySerializer: () => file })).then(openGame),
  again: (id: string) => answer(client.POST("/api/games/{game_id}/again", at(id))).then(openGame),
  remove: (id: string) => answer(client.DELETE("/api/games/{game_id}", at(id))),
  risks: (game_id: string, step?: number) =>
    answer(client.GET("/api/games/{game_id}/risks", { params: { path: { game_id }, query: { step } } })),
  frame: (game_id: string, step: number) =>
    answer(client.GET("/api/games/{game_id}/replay/{step}", { params: { path: { game_id, step } } })),
  recordAddress: (id: string) => `/api/games/${id}/record`,
  socketAddress: (id: string) => `${location.origin.replace("http", "ws")}/api/games/${id}/socket`,
};
