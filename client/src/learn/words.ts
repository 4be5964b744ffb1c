export const words = {
  label: "Your goal",
  step: (step: number, steps: number) => `Step ${step + 1} of ${steps}`,
  show: "Show me",
  again: "Try again",
  stuck: "That can no longer be done from here. Nothing is lost: **Undo** your moves, or try again.",
  begin: "Begin",
  solved: "Well done.",
  shown: "That was the solution.",
  here: "Here",
  play: "Play a game",
  /** By the shelf that a key begins with. */
  shelves: {
    lesson: { path: "/learn", all: "All lessons", next: "Next lesson" },
    puzzle: { path: "/puzzles", all: "All puzzles", next: "Next puzzle" },
  } as Record<string, { path: string; all: string; next: string }>,
};
