import type { Score } from "../lib/types";
import { count, LOCALE } from "./grammar";
import { t } from "./table";

/** A change in the chance to win, in whole points and with its sign. */
function points(change: number) {
  const whole = Math.round(change * 100);
  return whole ? `${whole > 0 ? "+" : "−"}${Math.abs(whole)}` : "0";
}

const size = (change: number) => (change < 0.005 ? "less than a point" : count(Math.round(change * 100), "point"));

export const words = {
  points,
  toWin: "to win",
  assumption: "Chances assume expert play, at the quick bot's level.",

  hint: {
    title: "Hint",
    thinking: "Looking ahead…",
    plan: (n: number) => `Plan ${n}`,
    play: (n: number) => `Play plan ${n}`,
    playShort: "Play",
    final: "Its last move shows a card, so it cannot be undone.",
    close: (n: number) => `${n === 2 ? "The first two" : "These"} are too close to tell apart.`,
  },

  review: {
    title: "Review",
    progress: (done: number, turns: number) => (turns ? `Reviewed ${done} of ${turns} turns…` : "Reading the game…"),
    empty: "No turn was played, so there is nothing to review.",
    graph: "Chance to win",
    controls: "Turns",
    choices: "Choices",
    luck: "Luck",
    costliest: "Costliest turns",
    flawless: "No turn was worse than the bot's.",
    turn: (n: number) => `Turn ${n}`,
    column: (n: number, chance: number, cost: number, luck: number) =>
      `Turn ${n}: ${t.percent(chance)} to win. Choices ${points(-cost)}, luck ${points(luck)}.`,
    moment: (phase: string) => (phase === "actions" ? "Actions" : (t.dock.phaseNames[phase] ?? phase)),
    played: "Played",
    better: "Better",
    other: "Or",
    best: "The bot finds nothing better.",
    loss: (cost: number) => (cost < 0.005 ? "<1" : points(-cost)),
    costs: (cost: number) => `This choice cost ${size(cost)}.`,
    noise: (noise: number) => `The difference is within the noise, which is ${size(noise)}: either may be better.`,
    cards: (luck: number) => `Then the cards: ${points(luck)}.`,
    previous: "Previous turn",
    next: "Next turn",
    playOn: "Play on from here",
    playOnHelp: "Start a practice game at this moment, with the same cards to come",
  },

  daily: {
    title: t.home.pages.daily,
    lead: "One deal a day, the same for everyone. Can you do better on it than the champion bot?",
    date: (day: string) =>
      new Date(`${day}T12:00`).toLocaleDateString(LOCALE, { weekday: "long", month: "long", day: "numeric" }),
    today: "Today",
    earlier: "Earlier this week",
    toBeat: "To beat",
    playing: "The champion is playing this deal…",
    you: "You",
    champion: "Champion",
    result: ({ won, turns, cured }: Score) =>
      won ? `Won in ${count(turns, "turn")}` : `Lost with ${count(cured.length, "cure")}`,
    detail: ({ won, turns, outbreaks }: Score) =>
      `${won ? "" : `${count(turns, "turn")}, `}${count(outbreaks, "outbreak")}`,
    verdicts: {
      ahead: "You beat the champion.",
      level: "You are level with the champion.",
      behind: "The champion did better this time.",
    } as Record<string, string>,
    ranking: "The quicker win is the better. Losses go by cures, then by turns survived. Outbreaks break a tie.",
    team: (level: string, players: number) => `${level}, ${players} players`,
    play: "Play today's deal",
    resume: "Go on with it",
    open: "See the game",
    unplayed: "Not played",
    begun: "In progress",
    line: "A line to share",
  },

  puzzles: {
    title: t.home.pages.puzzles,
    lead: "Win this turn. Each comes from a game between bots, and can be won with no action to spare.",
    grades: {
      easy: ["Easy", "One idea beyond driving and curing."],
      medium: ["Medium", "Two ideas, in the right order."],
      hard: ["Hard", "Three or more."],
    } as Record<string, string[]>,
    count: (done: number, all: number) => `${done} of ${all} solved`,
    name: (n: number, solved: boolean) => `Puzzle ${n}${solved ? ", solved" : ""}`,
    next: (n: number) => `Play puzzle ${n}`,
  },
};
