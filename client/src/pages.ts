// The pages beside the first screen and the table. Each is fetched when it is opened.
import type { Component } from "svelte";
import { t } from "./messages/table";

interface PageEntry {
  path: string;
  icon: string;
  title: string;
  load: () => Promise<{ default: Component }>;
}

const titles = t.home.pages;

export const PAGES: PageEntry[] = [
  { path: "/learn", icon: "learn", title: titles.learn, load: () => import("./learn/Lessons.svelte") },
  { path: "/daily", icon: "daily", title: titles.daily, load: () => import("./coach/Daily.svelte") },
  { path: "/puzzles", icon: "puzzle", title: titles.puzzles, load: () => import("./coach/Puzzles.svelte") },
  { path: "/position", icon: "edit", title: titles.position, load: () => import("./editor/Editor.svelte") },
  { path: "/my-games", icon: "chart", title: titles.myGames, load: () => import("./stats/MyGames.svelte") },
];
