import { batch, signal } from "@preact/signals";
import { isRefusal, messageOf } from "../core/connection";
import type { Session } from "../core/session";
import { Pause } from "../learning/pause";
import type { Fields, Puzzle, Rating, Reply } from "../protocol/messages";

/** What last happened in the open puzzle. */
export type News =
  | { is: "opened" | "replaced" | "right" | "revealed" }
  | { is: "wrong"; move: string }
  | { is: "hint"; square: string }
  | { is: "refused"; why: string };

/** One puzzle after another, of those that the player has chosen. The server referees, and this paces the board. */
export class Solver {
  /** `null` if none fits the choice. */
  readonly puzzle = signal<Puzzle | null | undefined>(undefined);
  /** Of the position on the board. */
  readonly ply = signal(0);
  /** Our move, while it is on its way and for a moment after it has proved wrong. */
  readonly sent = signal<string | undefined>(undefined);
  readonly news = signal<News>({ is: "opened" });
  /** The player's: as the puzzle opened, and now. */
  readonly rating = signal<{ before: number; now: Rating } | undefined>(undefined);

  private readonly pause = new Pause();
  private isAsking = false;

  constructor(
    private readonly session: Pick<Session, "request">,
    private readonly choice: Fields<"puzzle">,
  ) {}

  get wantsMove() {
    const puzzle = this.puzzle.value;
    return !!puzzle && !puzzle.over && !this.sent.value && this.ply.value === puzzle.positions.length - 1;
  }

  get isSentWrong() {
    const news = this.news.value;
    return news.is === "wrong" && news.move === this.sent.value;
  }

  /** For each new connection. A puzzle is open on one connection only, so one that is not over is asked for again. */
  async resume() {
    const lost = this.puzzle.peek();
    if (lost?.over) return;
    await this.next();
    const isAnother = lost && this.puzzle.peek() && this.puzzle.peek()?.id !== lost.id;
    if (isAnother) this.news.value = { is: "replaced" };
  }

  async next() {
    await this.ask(
      () => this.session.request("puzzle", this.choice),
      ({ puzzle, rating }) => {
        this.rating.value = { before: rating.value, now: rating };
        this.news.value = { is: "opened" };
        this.showLastMoveOf(puzzle);
      },
    );
  }

  /** Returns whether the server could read the move. */
  async play(move: string) {
    if (!this.wantsMove || this.isAsking) return false;
    if (this.puzzle.peek()?.legal.includes(move)) this.sent.value = move;
    return this.ask(
      () => this.session.request("puzzle_move", { move }),
      ({ puzzle, right }) => {
        this.news.value = right ? { is: "right" } : { is: "wrong", move };
        if (right) return this.showLastMoveOf(puzzle);
        this.puzzle.value = puzzle;
        this.pause.before(() => (this.sent.value = undefined));
      },
    );
  }

  async hint() {
    await this.ask(
      () => this.session.request("puzzle_help", {}),
      ({ puzzle, hint = "" }) => {
        this.puzzle.value = puzzle;
        this.news.value = { is: "hint", square: hint };
        this.show(Infinity);
      },
    );
  }

  /** Ends the puzzle, and shows the first of the moves that were still to come. */
  async reveal() {
    const known = this.puzzle.peek()?.positions.length ?? 0;
    await this.ask(
      () => this.session.request("puzzle_help", { solution: true }),
      ({ puzzle }) => {
        this.puzzle.value = puzzle;
        this.news.value = { is: "revealed" };
        this.show(known);
      },
    );
  }

  show(ply: number) {
    this.pause.cancel();
    this.sent.value = undefined;
    this.ply.value = Math.max(0, Math.min(ply, (this.puzzle.peek()?.positions.length ?? 0) - 1));
  }

  /** The opponent's move comes after a pause, so that it is seen to be made. */
  private showLastMoveOf(puzzle: Puzzle | undefined) {
    this.puzzle.value = puzzle ?? null;
    if (!puzzle) return;
    const last = puzzle.positions.length - 1;
    this.show(puzzle.over ? last : last - 1);
    if (!puzzle.over) this.pause.before(() => this.show(last));
  }

  /** One request at a time, so that a double tap skips no puzzle. Returns whether it was answered. */
  private async ask(request: () => Promise<Reply<"puzzle">>, take: (reply: Reply<"puzzle">) => void) {
    if (this.isAsking) return false;
    this.isAsking = true;
    try {
      const reply = await request();
      batch(() => {
        this.rating.value = { before: this.rating.peek()?.before ?? reply.rating.value, now: reply.rating };
        take(reply);
      });
      return true;
    } catch (error) {
      this.sent.value = undefined;
      if (this.puzzle.peek() || !isRefusal(error, "disconnected")) {
        this.news.value = { is: "refused", why: messageOf(error) };
      }
      return false;
    } finally {
      this.isAsking = false;
    }
  }
}
