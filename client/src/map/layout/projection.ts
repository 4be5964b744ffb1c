import type { Point, Size } from "./geometry";

const MARGIN = { x: 76, top: 88, bottom: 72 };
/** How much taller than true the world may be drawn, to fill the canvas. */
const MOST_STRETCH = 1.2;

export interface Projection {
  /** The longitude at the middle of the canvas. */
  centre: number;
  /** The same longitude, given within half a turn of the centre. */
  near: (longitude: number) => number;
  project: (latitude: number, longitude: number) => Point;
}

/** Miller's cylindrical projection, in degrees at the equator. */
const northing = (latitude: number) => (225 / Math.PI) * Math.asinh(Math.tan((latitude * Math.PI) / 225));

/** Fits the positions (latitude, longitude) to the canvas, and cuts the world open where it is emptiest. */
export function fitProjection(positions: readonly (readonly number[])[], canvas: Size): Projection {
  const longitudes = positions.map(([, longitude]) => longitude).sort((a, b) => a - b);
  const gaps = longitudes.map(
    (longitude, index) => longitude - (longitudes[index - 1] ?? Math.max(...longitudes) - 360),
  );
  const widestGap = Math.max(...gaps);
  const span = 360 - widestGap;
  const centre = longitudes[gaps.indexOf(widestGap)] + span / 2;

  const northings = positions.map(([latitude]) => northing(latitude));
  const [south, north] = [Math.min(...northings), Math.max(...northings)];
  const wide = (canvas.width - 2 * MARGIN.x) / Math.max(span, 1);
  const tall = (canvas.height - MARGIN.top - MARGIN.bottom) / Math.max(north - south, 1);
  const [scaleX, scaleY] = [Math.min(wide, tall), Math.min(tall, wide * MOST_STRETCH)];

  return {
    centre,
    near: (longitude) => longitude - 360 * Math.round((longitude - centre) / 360),
    project: (latitude, longitude) => ({
      x: canvas.width / 2 + (longitude - centre) * scaleX,
      y: (canvas.height + MARGIN.top - MARGIN.bottom) / 2 - (northing(latitude) - (north + south) / 2) * scaleY,
    }),
  };
}
