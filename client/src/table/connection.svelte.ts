import { api } from "../lib/api";
import { isRepeatedClick } from "../lib/clicks";
import { t } from "../lib/messages";
import { notice } from "../lib/notice.svelte";
import type { Entry, Reply, Request, Setup, State } from "../lib/types";

const ANSWER_MS = 10_000;
const RETRY_MS = [250, 500, 1000, 2000];

/** One table's socket: the latest state, and the ways to change it. It reconnects by itself. */
export class Connection {
  readonly id: string;
  setup = $state.raw<Setup>();
  state = $state.raw<State>();
  log = $state.raw<Entry[]>([]);
  /** What the latest move brought about. */
  news = $state.raw<Entry[]>([]);
  offline = $state(false);
  gone = $state("");
  /** A move is on its way. Until it is answered, no other is sent. */
  waiting = $state(false);

  #socket: WebSocket;
  #failures = 0;
  #timer = 0;

  constructor(id: string) {
    this.id = id;
    this.#socket = this.#open();
  }

  play(moves: string[], automatic = false) {
    if (this.state && !isRepeatedClick())
      this.#change({ type: "play", revision: this.state.revision, moves, automatic });
  }

  undo() {
    if (this.state && !isRepeatedClick()) this.#change({ type: "undo", revision: this.state.revision });
  }

  send(request: Request): boolean {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(request));
    else notice.show(t.errors.notSent);
    return open;
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #change(request: Request) {
    if (this.waiting) return;
    notice.clear();
    this.waiting = this.send(request);
    // A network that has gone silent closes no socket.
    if (this.waiting) this.#timer = setTimeout(this.#reconnect, ANSWER_MS);
  }

  #open() {
    const socket = new WebSocket(api.socketAddress(this.id));
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = this.#reconnect;
    return socket;
  }

  #reconnect = () => {
    this.close();
    this.offline = true;
    this.waiting = false;
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#timer = setTimeout(() => {
      this.#socket = this.#open();
    }, delay);
  };

  #receive(reply: Reply) {
    clearTimeout(this.#timer);
    this.#failures = 0;
    this.offline = false;
    this.waiting = false;
    if (reply.type === "refused") {
      notice.show(reply.reason);
    } else if (reply.type === "gone") {
      this.gone = reply.reason;
      this.close();
    } else {
      this.setup ??= reply.setup ?? undefined;
      if (reply.revision !== this.state?.revision) this.news = reply.cause === "other" ? [] : reply.log;
      this.log = [...this.log.slice(0, reply.log_kept), ...reply.log];
      this.state = reply;
    }
  }
}
