import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isRefusal } from "../core/connection";
import type { Session } from "../core/session";
import type { Store } from "../core/storage";
import type { State } from "../protocol/messages";
import { Game } from "./game";
import { MoveSender } from "./move-sender";

/** Of games that are over or were only watched. The server bounds the rest. */
const MAX_KEPT = 20;

/** Sorts the server's events into games. It has all our unfinished ones, and some that were looked at lately. */
export class Games {
  readonly all = signal<Game[]>([]);
  readonly unfinished = computed(() =>
    this.all.value.filter((game) => game.seats.value.length > 0 && game.state.value.status !== "finished"),
  );
  /** The code of the game on the screen. */
  shown?: string;
  /** The player has asked for a game whose code is not known yet, so the next to begin should open. */
  isExpectingGame = false;
  /** Told of each state, except those of the games that were there when the page opened. */
  onChange?: (game: Game, before: State | undefined) => void;

  /** The games that have had a state on this connection. */
  private readonly fresh = new Set<string>();
  private hasSynced = false;

  constructor(
    private readonly session: Session,
    private readonly store: Store,
    private readonly report: (error: unknown) => void,
  ) {
    session.on("welcomed", ({ samePlayer }) => this.onWelcome(samePlayer));
    session.on("synced", () => this.onSynced());
    session.on("state", (state) => batch(() => this.onState(state)));
    session.on("presence", (presence) => this.find(presence.game)?.onPresence(presence));
    session.on("said", (line) => this.find(line.game)?.onSaid(line));
    session.on("spectators", ({ game: code, count }) => {
      const game = this.find(code);
      if (game) game.spectators.value = count;
    });
    session.on("paused", ({ game: code, clock }) => {
      const game = this.find(code);
      if (game) game.clock.value = { reading: clock, at: performance.now(), paused: true };
    });
    effect(() => {
      if (session.online.value) untracked(() => this.unfinished.value.forEach((game) => game.sender.resend()));
    });
  }

  find(code: string) {
    return this.all.value.find((game) => game.code === code);
  }

  /** Takes a seat in the game, if it may and can, or else watches it. */
  async open(code: string, maySit: boolean) {
    if (this.fresh.has(code) && this.find(code)?.seats.peek().length) return;
    let refusal: unknown;
    if (maySit) {
      try {
        await this.session.request("join", { game: code });
        return;
      } catch (error) {
        if (isRefusal(error, "no_such_game", "bad_request", "unsupported_variant", "disconnected")) throw error;
        refusal = error;
      }
    }
    if (code !== this.shown) return;
    await this.session.request("watch", { game: code });
    if (refusal && !isRefusal(refusal, "game_full", "game_over")) this.report(refusal);
  }

  close(code: string) {
    if (!this.find(code)?.seats.peek().length) this.session.tell("unwatch", { game: code });
  }

  private onWelcome(samePlayer: boolean) {
    this.fresh.clear();
    if (!samePlayer) {
      this.all.value = [];
      this.hasSynced = false;
    }
    for (const game of this.all.peek()) {
      game.away.value = [];
      game.spectators.value = 0;
    }
  }

  /** A game that hello did not bring is over, or is not ours. */
  private onSynced() {
    this.all.value = this.all.peek().filter(({ code }) => this.fresh.has(code) || code === this.shown);
    this.hasSynced = true;
  }

  private onState(state: State) {
    this.fresh.add(state.game);
    const known = this.find(state.game);
    const before = known?.state.peek();
    if (before && state.rev < before.rev && !state.moves) return;
    known?.onState(state);
    const game = known ?? this.add(state);
    if (this.hasSynced) this.onChange?.(game, before);
  }

  private add(state: State) {
    const idle = this.all.peek().filter((game) => !this.unfinished.peek().includes(game) && game.code !== this.shown);
    const dropped = idle.slice(0, -MAX_KEPT);
    for (const { code } of dropped) this.fresh.delete(code);
    const game = new Game(state, this.session, new MoveSender(state.game, this.session, this.store, this.report));
    this.all.value = [...this.all.peek().filter((each) => !dropped.includes(each)), game];
    return game;
  }
}
