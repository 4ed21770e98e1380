import { signal } from "@preact/signals";
import { isRefusal } from "../core/connection";
import type { Session } from "../core/session";
import type { Store } from "../core/storage";
import type { State } from "../protocol/messages";

const RETRY_MS = 1000;

interface PendingMove {
  /** UCI, or whatever was typed. */
  move: string;
  rev: number;
  /** The position that it was made in. */
  fen: string;
}

/**
 * Gets one move at a time to the server, through lost connections and reloads. Every attempt has the revision at which
 * the move was made, so the server plays it once at most.
 */
export class MoveSender {
  readonly pending = signal<PendingMove | undefined>(undefined);

  constructor(
    private readonly game: string,
    private readonly session: Session,
    private readonly store: Store,
    private readonly report: (error: unknown) => void,
  ) {
    this.pending.value = store.get(`move.${game}`) as PendingMove | undefined;
  }

  send(move: string, state: State) {
    this.keep({ move, rev: state.rev, fen: state.fen });
    this.resend();
  }

  resend() {
    const pending = this.pending.peek();
    if (!pending) return;
    this.session.request("move", { game: this.game, move: pending.move, rev: pending.rev }).catch((error: unknown) => {
      if (pending !== this.pending.peek() || isRefusal(error, "disconnected")) return;
      if (isRefusal(error, "unavailable", "rate_limited")) setTimeout(() => this.resend(), RETRY_MS);
      else this.keep(undefined);
      if (!isRefusal(error, "stale", "game_over")) this.report(error);
    });
  }

  /** Sends a move that is not legal, for the sentence that refuses it. Nothing waits for that. */
  askWhyNot(move: string, { rev }: State) {
    this.session.request("move", { game: this.game, move, rev }).catch((error: unknown) => {
      if (isRefusal(error, "illegal_move")) this.report(error);
    });
  }

  /** It is the state, not the reply, that ends the wait: otherwise the piece could jump back between the two. */
  onState(state: State) {
    const pending = this.pending.peek();
    if (pending && (pending.fen !== state.fen || state.status !== "active")) this.keep(undefined);
  }

  private keep(pending: PendingMove | undefined) {
    this.pending.value = pending;
    this.store.set(`move.${this.game}`, pending);
  }
}
