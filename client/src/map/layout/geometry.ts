import type { Point } from "../../lib/types";

export type { Point };

export interface Size {
  width: number;
  height: number;
}

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** How far along the segment from `a` to `b`, from 0 to 1, it comes nearest to `point`. */
export function nearestShare(a: Point, b: Point, point: Point): number {
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return clamp(along / ((b.x - a.x) ** 2 + (b.y - a.y) ** 2 || 1), 0, 1);
}

/** A curve whose middle lies to one side of the straight line, by `bend` times its length. */
export interface Arc {
  from: Point;
  to: Point;
  bend: number;
}

function control({ from, to, bend }: Arc): Point {
  const middle = between(from, to, 0.5);
  return { x: middle.x + 2 * bend * (to.y - from.y), y: middle.y - 2 * bend * (to.x - from.x) };
}

export function pointOn(arc: Arc, share: number): Point {
  const pull = control(arc);
  return between(between(arc.from, pull, share), between(pull, arc.to, share), share);
}

export const reversed = ({ from, to, bend }: Arc): Arc => ({ from: to, to: from, bend: -bend });

export const coordinates = ({ x, y }: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export const arcPath = (arcs: readonly Arc[]) =>
  arcs.map((arc) => `M${coordinates(arc.from)}Q${coordinates(control(arc))} ${coordinates(arc.to)}`).join("");
