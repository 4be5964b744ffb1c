import type { State } from "../lib/types";
import type { Connection } from "./connection.svelte";

/** Passing one screen around when hands are closed. The server sends only the hand that is being looked at. */
export class Hands {
  readonly #connection: Connection;
  readonly #now: () => State;
  /** A player who has asked to see their hand, out of turn. */
  #asked = $state<number>();

  constructor(connection: Connection, now: () => State) {
    this.#connection = connection;
    this.#now = now;
  }

  /** Whom the curtain waits for, if it is down. */
  get awaited() {
    const { hands_closed, looking, scene, company } = this.#now();
    const mine = company.you !== null && company.seats[scene.decider].holder === company.you;
    return this.#asked ?? (hands_closed && mine && looking === null ? scene.decider : undefined);
  }

  get cancellable() {
    return this.#asked !== undefined;
  }

  ask = (seat: number) => {
    this.#asked = seat;
  };

  cancel = () => {
    this.#asked = undefined;
  };

  show = () => {
    if (this.awaited !== undefined) this.#connection.send({ type: "look", seat: this.awaited });
    this.cancel();
  };
}
