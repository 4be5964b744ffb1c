import { t } from "./table";

/** In the order in which the bars stack them. */
export const RESULTS = ["won", "outbreaks", "cubes", "cards"];
export type Results = Record<string, number>;
export const total = (results: Results) => Object.values(results).reduce((sum, count) => sum + count, 0);

export const words = {
  title: t.home.pages.myGames,
  empty: "No finished game yet. Once you have played some, this page shows where you win, and what beats you.",
  play: "Play a game",
  games: "Games",
  won: "Won",
  streak: "Wins in a row",
  best: (n: number) => `best ${n}`,
  withoutHints: (n: number) => `Leave out games with hints (${n})`,
  results: {
    won: "Won",
    outbreaks: "Too many outbreaks",
    cubes: "Out of cubes",
    cards: "Out of time",
  } as Record<string, string>,
  byLevel: "Wins by difficulty",
  byRole: "Wins by role",
  byChallenge: "Wins by challenge",
  losses: "Causes of loss",
  noLosses: "You have yet to lose.",
  advice: {
    outbreaks: "Most losses come from outbreaks. After an epidemic, treat the cities with three cubes first.",
    cubes: "Most losses come from a disease running out of cubes. Watch the supplies in the top bar.",
    cards: "Most losses come from the clock. Spend fewer cards on flights, and meet to share sooner.",
  } as Record<string, string>,
  share: (won: number, all: number) => `${won} of ${all}`,
  spoken: (results: Results) =>
    RESULTS.flatMap((result) => (results[result] ? `${words.results[result]}: ${results[result]}` : [])).join(", "),
  latest: "Latest games",
  more: "Show more",
  hints: "Hints",
  team: t.home.team,
};
