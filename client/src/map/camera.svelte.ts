import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { clamp, type Point, type Size } from "./layout/geometry";

/** Below this scale names are too small to read, so the map starts zoomed in, to `CLOSE`. */
const LEGIBLE = 0.7;
const CLOSE = 1;
const GLIDE_MS = 450;
/** A place nearer than this to the edge of the screen, in the map's units, counts as out of view. */
const EDGE = 70;
/** What a small screen lays over the map, in pixels: the overview at the top left, and buttons and cards at the bottom. */
export const OVERVIEW = { width: 124, height: 70, margin: 8 };
const COVERED_BOTTOM = 70;

/** Pan, pinch and zoom: the transform from the chart to the screen. */
export class Camera {
  transform = $state.raw(zoomIdentity);
  /** Where a glide will end. The next one starts from this scale, not from the wider view on the way. */
  #aim = $state.raw(zoomIdentity);
  #wholeScale = $state(1);
  #screen: Size = $state.raw({ width: 0, height: 0 });
  #chart: Size = { width: 0, height: 0 };
  #element!: HTMLElement;
  readonly #zoom = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .extent(() => this.#corners(this.#screen))
    .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
      this.transform = event.transform;
      if (event.sourceEvent) this.#aim = event.transform;
    });

  constructor(readonly animated: () => boolean) {}

  get zoomed(): boolean {
    return this.#aim.k > this.#wholeScale * 1.01;
  }

  /** The part of the chart that is on the screen. */
  get view(): Point & Size {
    const { k, x, y } = this.transform;
    return { x: -x / k, y: -y / k, width: this.#screen.width / k, height: this.#screen.height / k };
  }

  attach = (element: HTMLElement) => {
    this.#element = element;
    select(element).call(this.#zoom).on("dblclick.zoom", null);
  };

  /** Shows the whole chart if it can be read, and else the part around `focus`. A small resize keeps the view. */
  frame(chart: Size, screen: Size, focus: Point | undefined) {
    const whole = Math.min(screen.width / chart.width, screen.height / chart.height);
    const afresh = !this.#chart.width || Math.sign(whole - LEGIBLE) !== Math.sign(this.#wholeScale - LEGIBLE);
    const kept = this.zoomed ? Math.max(whole, this.#aim.k) : whole;
    const { x, y } = this.#middle();
    const middle = { x: (x * chart.width) / this.#chart.width, y: (y * chart.height) / this.#chart.height };
    [this.#chart, this.#screen, this.#wholeScale] = [chart, screen, whole];
    // On a small screen the chart can be drawn out from under what covers it.
    const spare = whole < LEGIBLE ? COVERED_BOTTOM : 0;
    this.#zoom.scaleExtent([whole, Math.max(2.6, whole * 2)]).translateExtent([
      [0, -spare],
      [chart.width, chart.height + spare],
    ]);
    const start = focus ?? { x: chart.width / 2, y: chart.height / 2 };
    this.#go(afresh ? this.#centredOn(start, whole < LEGIBLE ? CLOSE : whole) : this.#centredOn(middle, kept), false);
  }

  /** Brings a point to the middle, unless it is well in view already. */
  reveal(point: Point | undefined) {
    if (!point || !this.zoomed) return;
    const [x, y] = this.#aim.apply([point.x, point.y]);
    const edge = EDGE * this.#aim.k;
    const inside = x > edge && y > edge && x < this.#screen.width - edge;
    const covered =
      y > this.#screen.height - COVERED_BOTTOM - edge || (x < OVERVIEW.width + edge && y < OVERVIEW.height + edge);
    if (!inside || covered) this.centre(point);
  }

  centre(point: Point, glide?: boolean) {
    this.#go(this.#centredOn(point, this.#aim.k), glide);
  }

  /** Zooms around the middle of the screen or, from the whole map, towards `focus`. */
  zoomBy(factor: number, focus?: Point) {
    const [least, most] = this.#zoom.scaleExtent();
    const scale = clamp(this.#aim.k * factor, least, most);
    this.#go(this.#centredOn(focus && !this.zoomed ? focus : this.#middle(), scale));
  }

  /** Where a point of the chart is in the viewport. */
  locate(point: Point): Point {
    const { left, top } = this.#element.getBoundingClientRect();
    return { x: left + this.transform.applyX(point.x), y: top + this.transform.applyY(point.y) };
  }

  /** Of where a glide will end, so that a resize on the way does not strand the view. */
  #middle(): Point {
    const [x, y] = this.#aim.invert([this.#screen.width / 2, this.#screen.height / 2]);
    return { x, y };
  }

  #corners({ width, height }: Size): [[number, number], [number, number]] {
    return [
      [0, 0],
      [width, height],
    ];
  }

  #centredOn({ x, y }: Point, scale: number): ZoomTransform {
    const wanted = zoomIdentity
      .translate(this.#screen.width / 2, this.#screen.height / 2)
      .scale(scale)
      .translate(-x, -y);
    return this.#zoom.constrain()(wanted, this.#corners(this.#screen), this.#zoom.translateExtent());
  }

  #go(transform: ZoomTransform, glide = this.animated()) {
    this.#aim = transform;
    const surface = select(this.#element);
    if (glide) surface.transition().duration(GLIDE_MS).call(this.#zoom.transform, transform);
    else surface.call(this.#zoom.transform, transform);
  }
}
