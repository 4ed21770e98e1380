import { batch, signal } from "@preact/signals";
import type { EventOf, Fields, Player, Registration, Reply, RequestType, ServerEvent } from "../protocol/messages";
import { Connection, Refusal, disconnected, isRefusal } from "./connection";
import type { Store } from "./storage";

/** The server probes every 5 s, so two probes have gone missing by then. */
const SILENCE_MS = 12_000;
/** How long a connection has to show that it survived the phone's sleep, or a change of network. */
const WAKE_MS = 3_000;

/** Doubles up to 5 s, and is spread so that a restarted server does not meet everyone at once. */
export const retryDelay = (failures: number, random: number) => Math.min(5000, 250 * 2 ** failures) * (1 - random / 2);

const NEED_NO_HELLO: RequestType[] = ["login", "register", "accept_invitation"];

/**
 * The page can show any variant that the server describes, but `hello` must name them. This first guess saves a second
 * connection; `askForVariantsBeyond` adds what it lacks.
 */
const LIKELY_VARIANTS = "house crazyhouse atomic antichess horde king_of_the_hill three_check racing_kings".split(" ");

export type Feature =
  | "computer"
  | "tournaments"
  | "club"
  | "correspondence"
  | "watch_player"
  | "analysis"
  | "puzzles"
  | "openings"
  | "api_tokens";

type Events = { [T in ServerEvent["type"]]: EventOf<T> } & {
  /** The server has said who we are. The states of our unfinished games follow. */
  welcomed: { samePlayer: boolean };
  /** Those states have all come. */
  synced: undefined;
  /** The server does not know our token, so we start again without one. */
  forgotten: undefined;
};

/**
 * Who the visitor is, and a connection that comes back by itself. All tabs share one token, and follow when one of them
 * changes it. Subscriptions end with a connection, so screens renew theirs whenever `online` turns true.
 */
export class Session {
  readonly online = signal(false);
  /** Why we are not online, once an attempt has failed. */
  readonly trouble = signal<Refusal | undefined>(undefined);
  readonly player = signal<Player | undefined>(undefined);
  readonly isOrganiser = signal(false);
  readonly invite = signal<Reply<"hello">["invite"]>(undefined);
  readonly registration = signal<Registration>("closed");

  /** Remembered, so that what depends on them does not jump into place at each visit. */
  private readonly features;
  /** Those that the server has and `LIKELY_VARIANTS` lacks. */
  private readonly furtherVariants;
  private serverVariants: string[] = [];
  private readonly events = new EventTarget();
  private connection?: Connection;
  private token?: string;
  private failures = 0;
  /** While connected, the deadline for the next message; otherwise the next attempt. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly store: Store) {
    this.features = store.remembered<string[]>("features", []);
    this.furtherVariants = store.remembered<string[]>("further-variants", []);
  }

  /** Connects once somebody is looking, so that a prerendered page or a hidden preview makes no guest. */
  start() {
    const wake = () => this.wake();
    addEventListener("online", () => {
      if (isRefusal(this.trouble.peek(), "disconnected"))
        this.connect(); // An attempt on the old network may hang.
      else wake();
    });
    addEventListener("pageshow", wake);
    addEventListener("offline", () => this.check());
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("prerenderingchange", wake);
    addEventListener("storage", () => {
      if (this.timer && this.storedToken() !== this.token) this.connect();
    });
    wake();
  }

  offers(feature: Feature) {
    return this.features.value.includes(feature);
  }

  request<T extends RequestType>(type: T, fields: Fields<T>): Promise<Reply<T>> {
    const needsHello = !NEED_NO_HELLO.includes(type);
    if (!this.connection || (needsHello && !this.online.peek())) return Promise.reject(disconnected());
    return this.connection.request(type, fields);
  }

  /** For a request whose failure does not matter, because the end of the connection has the same effect. */
  tell<T extends RequestType>(type: T, fields: Fields<T>) {
    this.connection?.request(type, fields).catch(() => undefined);
  }

  /** Returns the function that stops listening. */
  on<T extends keyof Events>(type: T, handler: (event: Events[T]) => void) {
    const listener = (event: Event) => handler((event as CustomEvent<Events[T]>).detail);
    this.events.addEventListener(type, listener);
    return () => this.events.removeEventListener(type, listener);
  }

  /** Goes on as the player with that token or, without one, as a new guest. */
  become(token: string | undefined) {
    this.store.set("token", token);
    this.connect();
  }

  /** The server never renames a guest, so this makes another. */
  becomeGuest(name: string) {
    this.store.set("name", name);
    this.become(undefined);
  }

  /** Connects again, naming them, if the server has more variants than those that it shows to this connection. */
  askForVariantsBeyond(shown: string[]) {
    const named = [...LIKELY_VARIANTS, ...this.furtherVariants.peek()];
    const withheld = this.serverVariants.filter((name) => !shown.includes(name) && !named.includes(name));
    if (withheld.length === 0) return;
    const kept = this.furtherVariants.peek().filter((name) => this.serverVariants.includes(name));
    this.furtherVariants.value = [...kept, ...withheld];
    this.connect();
  }

  private storedToken() {
    const token = this.store.get("token");
    return typeof token === "string" ? token : undefined;
  }

  private emit(type: keyof Events, detail?: unknown) {
    this.events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  private wake() {
    if (document.hidden || ("prerendering" in document && document.prerendering)) return;
    if (this.connection) this.check();
    else this.connect();
  }

  private check() {
    if (!this.online.peek()) return;
    this.tell("ping", {});
    this.expectMessageWithin(WAKE_MS);
  }

  private connect() {
    this.disconnect();
    this.token = this.storedToken();
    const connection: Connection = new Connection({
      opened: () => void this.greet(connection),
      heard: () => {
        if (!isRefusal(this.trouble.peek(), "login_required")) this.expectMessageWithin(SILENCE_MS);
      },
      event: (event) => this.receive(event),
      closed: () => this.fail(disconnected()),
    });
    this.connection = connection;
    this.expectMessageWithin(SILENCE_MS);
  }

  private disconnect() {
    clearTimeout(this.timer);
    this.connection?.close();
    this.connection = undefined;
    this.online.value = false;
  }

  private expectMessageWithin(ms: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fail(disconnected()), ms);
  }

  private async greet(connection: Connection) {
    const name = this.store.get("name");
    const identity = this.token ? { token: this.token } : { name: typeof name === "string" ? name : undefined };
    const shows = { correspondence: true, variants: [...LIKELY_VARIANTS, ...this.furtherVariants.peek()] };
    try {
      const welcome = connection.request("hello", { protocol: 1, heartbeat: true, ...shows, ...identity });
      // The reply to a ping follows the last of the states that hello brings.
      await Promise.all([welcome.then((reply) => this.welcome(reply)), connection.request("ping", {})]);
      if (connection !== this.connection) return;
      this.failures = 0;
      batch(() => {
        this.trouble.value = undefined;
        this.emit("synced");
        this.online.value = true;
      });
      this.expectMessageWithin(SILENCE_MS);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (connection === this.connection) this.fail(error);
    }
  }

  private welcome(reply: Reply<"hello">) {
    if (this.storedToken() !== this.token) {
      this.connect(); // Another tab was quicker.
      return;
    }
    this.token = reply.token;
    this.store.set("token", reply.token);
    this.serverVariants = reply.variants;
    batch(() => {
      const samePlayer = this.player.peek()?.id === reply.player.id;
      this.player.value = reply.player;
      this.features.value = reply.features;
      this.isOrganiser.value = reply.organiser ?? false;
      this.invite.value = reply.invite;
      this.registration.value = reply.registration ?? "closed";
      this.emit("welcomed", { samePlayer });
    });
  }

  private receive(event: ServerEvent) {
    if (event.type === "probe") this.tell("pong", { probe: event.probe });
    if (event.type === "renamed") this.player.value = event.player;
    if (event.type !== "error") this.emit(event.type, event);
    else if (event.code === "bad_token") this.awaitNewToken();
    else this.fail(new Refusal(event.code, event.message));
  }

  /** A tab that registers revokes the token of the others, and they hear of that before it has the new one to store. */
  private awaitNewToken() {
    this.disconnect();
    this.timer = setTimeout(() => this.connect(), WAKE_MS);
  }

  private fail(why: Refusal): void {
    if (why.code === "bad_token" && this.token) {
      if (this.storedToken() !== this.token) return this.connect(); // Another tab has stored a good one.
      this.emit("forgotten");
      return this.become(undefined);
    }
    if (why.code === "bad_request" && !this.token && this.store.get("name") !== undefined) {
      this.store.set("name", undefined); // The server will not have that name.
      return this.connect();
    }
    if (why.code === "login_required") {
      clearTimeout(this.timer); // The connection stays, for logging in or registering.
      this.registration.value = why.registration ?? "closed";
      this.trouble.value = why;
      return;
    }
    this.disconnect();
    // The server closes a connection that sits at the login form, which is no reason to take the form away.
    if (why.code !== "disconnected" || !isRefusal(this.trouble.peek(), "login_required")) this.trouble.value = why;
    if (isRefusal(why, "banned", "tls_required", "insecure", "unsupported_protocol")) return;
    this.timer = setTimeout(() => this.connect(), retryDelay(this.failures++, Math.random()));
  }
}
