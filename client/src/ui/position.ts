import type { Point } from "../lib/types";

/** The middle of the control that was used, by whatever means. */
export function middleOf(event: Event & { currentTarget: Element }): Point {
  const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
