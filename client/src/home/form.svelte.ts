import { api } from "../lib/api";
import type { Option, OwnBoard, Verdict } from "../lib/types";
import { t } from "../messages/table";

type Value = Option["default"];
type Changes = Record<string, Value[]>;

/** Stands for the uploaded board among the choices. */
const OWN = -1;
const FAMILIAR_KEY = "pandemic-familiar";
const LAST_KEY = "pandemic-last-options";

const isList = ({ kind }: Option) => kind === "many" || kind === "per-seat";

/** The choices of the last game that was set up here, if they are still on offer. Roles and the minor ones are not kept. */
function lastChoices(options: Option[]): Changes {
  const last: Changes = JSON.parse(localStorage.getItem(LAST_KEY) ?? "{}");
  const isKept = ({ name, kind, minor, choices }: Option) =>
    !minor && kind !== "per-seat" && last[name]?.every((value) => choices.some((choice) => choice.value === value));
  return Object.fromEntries(options.filter(isKept).map(({ name }) => [name, last[name]]));
}

/** The answers for a new game, and the server's verdict on them. It names no option: the engine declares them. */
export class Form {
  verdict = $state.raw<Verdict>();
  problem = $state("");
  starting = $state(false);
  readonly #options: Option[];
  readonly #changed: Changes;
  readonly #familiar = localStorage.getItem(FAMILIAR_KEY)?.split("\n") ?? [];
  #advised = $state(false);
  #ownBoard = $state.raw<OwnBoard>();

  constructor(options: Option[]) {
    this.#options = options;
    this.#changed = $state(lastChoices(options));
    $effect(() => {
      let latest = true;
      api.judge({ options: this.#given, familiar: this.#familiar }).then(
        (found) => {
          if (latest) this.verdict = found;
        },
        () => (this.verdict = undefined), // Start will say what is wrong.
      );
      return () => (latest = false);
    });
  }

  get seats() {
    const [players] = this.#options.filter((option) => option.counts_seats).flatMap(this.chosen);
    return [...Array(Number(players)).keys()];
  }

  get advice() {
    return this.#advised ? null : this.verdict?.advice;
  }

  chosen = (option: Option) => this.#changed[option.name] ?? (isList(option) ? [] : [option.default]);

  choices(option: Option): { value: Value; label: string; text?: string }[] {
    const seats = this.seats.map((value) => ({ value, label: t.home.seat(value) }));
    const given = option.kind === "seat" ? seats : option.choices;
    if (option.takes_file && this.#ownBoard) return [...given, { ...this.#ownBoard, value: OWN }];
    return isList(option) || option.default !== null ? given : [{ value: null, label: t.home.usual }, ...given];
  }

  /** What the chosen one does, or else what the option is for. */
  help(option: Option) {
    return this.choices(option).find(({ value }) => value === this.chosen(option)[0])?.text || option.text;
  }

  /** A role that is chosen stays in its list, so that the verdict can say what it lacks. */
  rolesFor(option: Option, seat: number) {
    const chosen = this.chosen(option);
    const isFree = (role: Value) => !this.seats.some((other) => chosen[other] === role);
    const fits = (role: Value) => this.verdict?.roles?.includes(String(role)) ?? true;
    return option.choices.filter(({ value }) => value === chosen[seat] || (fits(value) && isFree(value)));
  }

  choose(option: Option, value: Value, seat?: number) {
    const others = isList(option) ? this.chosen(option) : [];
    const toggled = others.includes(value) ? others.filter((other) => other !== value) : [...others, value];
    this.#changed[option.name] =
      seat === undefined ? toggled : this.seats.map((each) => (each === seat ? value : (others[each] ?? null)));
    this.problem = "";
  }

  async upload(option: Option, file: File) {
    try {
      this.#ownBoard = await api.readBoard(file);
      this.choose(option, OWN);
    } catch (error) {
      this.problem = t.errors.import(file.name, (error as Error).message);
    }
  }

  follow({ option, value }: NonNullable<Verdict["advice"]>) {
    this.#changed[option] = [value];
    this.#advised = true;
  }

  async start(holders: string[]) {
    const played = this.#options.filter(({ kind }) => kind === "many").flatMap(this.chosen);
    localStorage.setItem(FAMILIAR_KEY, [...new Set([...this.#familiar, ...played])].join("\n"));
    localStorage.setItem(LAST_KEY, JSON.stringify(this.#changed));
    this.starting = true;
    await api.start(this.#given, holders).catch((error) => (this.problem = error.message));
    this.starting = false;
  }

  get #given() {
    const changed = this.#options.filter(({ name }) => name in this.#changed);
    return Object.fromEntries(changed.map((option) => [option.name, this.#answer(option)]));
  }

  #answer(option: Option) {
    const chosen = this.chosen(option);
    if (option.kind === "per-seat") return this.seats.map((seat) => chosen[seat] ?? null);
    if (option.takes_file && this.#ownBoard && chosen[0] === OWN) return this.#ownBoard.content;
    return isList(option) ? chosen : chosen[0];
  }
}
