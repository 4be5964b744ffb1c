// The pages beside the first screen and the table. Each is fetched when it is opened.
import type { Component } from "svelte";

export interface PageEntry {
  path: string;
  icon: string;
  title: string;
  load: () => Promise<{ default: Component }>;
}

export const PAGES: PageEntry[] = [
  { path: "/learn", icon: "learn", title: "Learn to play", load: () => import("./learn/Lessons.svelte") },
  { path: "/daily", icon: "daily", title: "Daily deal", load: () => import("./coach/Daily.svelte") },
  { path: "/puzzles", icon: "puzzle", title: "Puzzles", load: () => import("./coach/Puzzles.svelte") },
  { path: "/position", icon: "edit", title: "Set up a position", load: () => import("./editor/Editor.svelte") },
  { path: "/my-games", icon: "chart", title: "My games", load: () => import("./stats/MyGames.svelte") },
];
