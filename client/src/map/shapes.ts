import type { Shape } from "./types";

function polygon(corners: number, radius: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return `${(radius(corner) * Math.sin(angle)).toFixed(2)} ${(-radius(corner) * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join(" ")}Z`;
}

// Each is centred on the origin, looks about as heavy as the circle of radius 9, and has room for a digit.
const PATHS: Record<Shape, string> = {
  circle: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z",
  triangle: "M0-11.5 10.8 7.5H-10.8Z",
  square: "M-7.8-7.8H7.8V7.8H-7.8Z",
  diamond: polygon(4, () => 10.6),
  hexagon: polygon(6, () => 9.8),
  star: polygon(10, (corner) => (corner % 2 ? 6.6 : 11.5)),
  cross: "M-4.4-9.4h8.8v5h5v8.8h-5v5h-8.8v-5h-5v-8.8h5Z",
  pentagon: polygon(5, () => 10),
};

export const shapePath = (shape: string) => (Object.hasOwn(PATHS, shape) ? PATHS[shape as Shape] : PATHS.circle);

/** Near black or white, whichever reads better on the colour. */
export const inkOn = (colour: string) => `oklch(from ${colour} clamp(0.17, (0.58 - l) * 1000, 1) 0 0)`;
