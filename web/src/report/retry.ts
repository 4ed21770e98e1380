import { signal } from "@preact/signals";
import { messageOf } from "../core/connection";
import type { Session } from "../core/session";
import { Pause } from "../learning/pause";
import type { TriedMove } from "../protocol/messages";
import type { JudgedMove } from "./report";

type Stage =
  | { is: "asked"; refusal?: string }
  | { is: "checking"; move: string }
  /** A move that is no better stays on the board for a moment. */
  | { is: "wrong"; tried: TriedMove; isOnBoard: boolean }
  | { is: "found"; tried: TriedMove }
  | { is: "shown"; tried: TriedMove };

/** A second try at each of a game's mistakes in turn. The server's engine judges the moves. */
export class Retry {
  readonly index = signal(0);
  readonly stage = signal<Stage>({ is: "asked" });
  /** How many were mended without a look at the answer. */
  found = 0;

  private readonly pause = new Pause();

  constructor(
    private readonly session: Pick<Session, "request">,
    private readonly game: string,
    readonly mistakes: JudgedMove[],
  ) {}

  /** Nothing after the last. */
  get mistake() {
    return this.mistakes[this.index.value];
  }

  get wantsMove() {
    const stage = this.stage.value;
    return stage.is === "asked" || (stage.is === "wrong" && !stage.isOnBoard);
  }

  /** Returns whether the move could be judged. */
  async play(move: string) {
    if (!this.wantsMove) return false;
    const tried = await this.judge(move);
    if (!tried) return false;
    if (tried.good) {
      this.found++;
      this.stage.value = { is: "found", tried };
    } else {
      this.stage.value = { is: "wrong", tried, isOnBoard: true };
      this.pause.before(() => (this.stage.value = { is: "wrong", tried, isOnBoard: false }));
    }
    return true;
  }

  /** Plays the engine's move. Only the server knows the position that it leads to. */
  async show() {
    const best = this.mistake?.best[0];
    const tried = best && (await this.judge(best.uci));
    if (tried) this.stage.value = { is: "shown", tried };
  }

  next() {
    this.pause.cancel();
    this.stage.value = { is: "asked" };
    this.index.value++;
  }

  /** Nothing if it was refused, or the player has gone on meanwhile. */
  private async judge(move: string) {
    const { mistake } = this;
    if (!mistake) return undefined;
    this.pause.cancel();
    const checking: Stage = { is: "checking", move };
    this.stage.value = checking;
    try {
      const { tried } = await this.session.request("retry", { game: this.game, ply: mistake.ply - 1, move });
      return this.stage.peek() === checking ? tried : undefined;
    } catch (error) {
      if (this.stage.peek() === checking) this.stage.value = { is: "asked", refusal: messageOf(error) };
      return undefined;
    }
  }
}
