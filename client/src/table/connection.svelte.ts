import { api } from "../lib/api";
import { isRepeatedClick } from "../lib/clicks";
import { notice } from "../lib/notice.svelte";
import type { ChatLine, Entry, Reply, Request, Setup, State, Trips } from "../lib/types";
import { t } from "../messages/table";

const ANSWER_MS = 10_000;
const QUIET_MS = 25_000;
const RETRY_MS = [250, 500, 1000, 2000];
const CHAT_LINES = 200;

type Change = Extract<Request, { type: "play" | "undo" }>;

/** One table's socket: the latest state, and the ways to change it. It reconnects by itself. */
export class Connection {
  readonly id: string;
  setup = $state.raw<Setup>();
  state = $state.raw<State>();
  log = $state.raw<Entry[]>([]);
  /** What the latest move brought about. */
  news = $state.raw<Entry[]>([]);
  chat = $state.raw<ChatLine[]>([]);
  bots: string[] = [];
  offline = $state(false);
  gone = $state("");
  /** A move is on its way. Until it is answered, no other is sent. */
  waiting = $state(false);

  #socket: WebSocket;
  /** A change whose answer was lost with the connection. */
  #unanswered?: Change;
  #asked?: { revision: number; pawn: number; resolve: (ways?: Trips["ways"]) => void };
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

  /** Where a pawn can go. There is no answer if a later question, a refusal or a lost connection comes first. */
  trips(revision: number, pawn: number) {
    this.#asked?.resolve();
    return new Promise<Trips["ways"] | undefined>((resolve) => {
      this.#asked = { revision, pawn, resolve };
      if (this.#socket.readyState === WebSocket.OPEN) this.send({ type: "trips", pawn });
    });
  }

  send(request: Request): boolean {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(request));
    else notice.show(t.errors.notSent);
    return open;
  }

  /** A network that has gone silent closes no socket, so after a sleep or a quiet spell the server is asked. */
  check = () => {
    if (this.offline || this.gone || this.#socket.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.#after(ANSWER_MS, this.#reconnect);
  };

  close() {
    clearTimeout(this.#timer);
    this.#asked?.resolve();
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #after(milliseconds: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #change(request: Change) {
    if (this.waiting) return;
    notice.clear();
    this.waiting = this.send(request);
    if (!this.waiting) return;
    this.#unanswered = request;
    this.#after(ANSWER_MS, this.#reconnect);
  }

  #open() {
    const socket = new WebSocket(api.socketAddress(this.id));
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = this.#reconnect;
    this.#after(ANSWER_MS, this.#reconnect);
    return socket;
  }

  #reconnect = () => {
    this.close();
    this.offline = true;
    this.waiting = false;
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // The spread keeps a restarted server from getting every table at once.
    this.#after(delay * (1 + Math.random() / 2), () => {
      this.#socket = this.#open();
    });
  };

  #receive(reply: Reply) {
    if (reply.type === "trips") {
      if (reply.revision === this.#asked?.revision && reply.pawn === this.#asked.pawn) this.#asked.resolve(reply.ways);
      return;
    }
    const lost = this.offline ? this.#unanswered : undefined;
    this.#unanswered = undefined;
    this.#after(QUIET_MS, this.check);
    this.#failures = 0;
    this.offline = false;
    this.waiting = false;
    if (reply.type === "refused") {
      this.#asked?.resolve();
      notice.show(reply.reason);
    } else if (reply.type === "gone") {
      this.gone = reply.reason;
      this.close();
    } else {
      this.setup ??= reply.setup ?? undefined;
      this.bots = reply.bots ?? this.bots;
      const before = this.state;
      if (reply.revision !== before?.revision) this.news = reply.cause === "other" ? [] : reply.log;
      else if (reply.looking === before.looking) reply.scene = before.scene; // So that chat redraws no map.
      if (reply.log.length || reply.log_kept < this.log.length)
        this.log = [...this.log.slice(0, reply.log_kept), ...reply.log];
      if (reply.setup) this.chat = reply.chat;
      else if (reply.chat.length) this.chat = [...this.chat, ...reply.chat].slice(-CHAT_LINES);
      this.state = reply;
      // It names its revision, so it can never be applied twice.
      if (lost?.revision === reply.revision) this.#change(lost);
    }
  }
}
