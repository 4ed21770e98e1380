import { batch, computed, signal } from "@preact/signals";
import type { Session } from "../core/session";
import type {
  Clock,
  Color,
  Presence,
  ReplayPosition,
  Said,
  State,
  TimeControl,
  TournamentGame,
} from "../protocol/messages";
import { type LoggedLine, withLine } from "../widgets/chat-log";
import type { MoveSender } from "./move-sender";
import { positionsAfter } from "./positions";

/** What is known of one game, and the moves that we make in it. Times are those of `performance.now()`. */
export class Game {
  readonly code: string;
  readonly state;
  readonly positions = signal<ReplayPosition[]>([]);
  readonly clock = signal<{ reading: Clock | null; at: number; paused?: boolean }>({ reading: null, at: 0 });
  readonly away = signal<{ color: Color; claimAt?: number }[]>([]);
  readonly spectators = signal(0);
  readonly chat = signal<LoggedLine[]>([]);
  /** Two squares, to be tried when our turn comes. */
  readonly premove = signal<string | undefined>(undefined);
  timeControl?: TimeControl;
  tournament?: TournamentGame;
  firstMoveBy?: number;
  /** When the side to move runs out of days. */
  moveBy?: number;

  /** The colours that we play: none as a spectator, and both in a game against oneself. */
  readonly seats = computed(() => {
    const id = this.session.player.value?.id;
    return (["white", "black"] as const).filter((color) => id && this.state.value[color]?.id === id);
  });
  readonly isOurTurn = computed(() => {
    const { status, turn } = this.state.value;
    return status === "active" && this.seats.value.includes(turn) && !this.sender.pending.value;
  });

  /** Counts full states, any of which may have taken moves back. */
  private generation = 0;
  private isReplaying = false;

  constructor(
    first: State,
    private readonly session: Session,
    readonly sender: MoveSender,
  ) {
    this.code = first.game;
    this.state = signal(first);
    this.onState(first);
  }

  /** Undefined for a spectator, and while the other seat is free. */
  get opponent() {
    const [seat] = this.seats.value;
    return (seat && this.state.value[seat === "white" ? "black" : "white"]) ?? undefined;
  }

  get kind() {
    const { days, variant, rated } = this.state.value;
    return { clock: this.timeControl, days, variant, rated };
  }

  /** Whether we play in it, and have yet to move. */
  get awaitsOurFirstMove() {
    const { status, ply } = this.state.value;
    return status === "active" && this.seats.value.some((seat) => ply < (seat === "white" ? 1 : 2));
  }

  /** Returns whether the move is on its way. */
  play(move: string) {
    if (!this.isOurTurn.peek()) return false;
    this.sender.send(move, this.state.peek());
    return true;
  }

  onState(state: State) {
    const now = performance.now();
    const tookBack = state.ply < this.state.peek().ply;
    if (state.moves) this.generation++;
    this.timeControl ??= state.time_control;
    this.tournament ??= state.tournament;
    this.moveBy = state.move_ms === undefined ? undefined : now + state.move_ms;
    this.firstMoveBy = state.first_move_ms === undefined ? undefined : now + state.first_move_ms;
    batch(() => {
      this.state.value = state;
      this.positions.value = positionsAfter(this.positions.peek(), state);
      this.clock.value = { reading: state.clock, at: now, paused: this.clock.peek().paused && !state.clock?.running };
      this.sender.onState(state);
      if (tookBack || state.status !== "active") this.premove.value = undefined;
      if (this.isOurTurn.peek()) this.playPremove(state.legal);
    });
  }

  onPresence({ away }: Presence) {
    const now = performance.now();
    this.away.value = away.map(({ color, claim_ms }) => ({
      color,
      claimAt: claim_ms === null ? undefined : now + claim_ms,
    }));
  }

  onSaid(line: Said) {
    this.chat.value = withLine(this.chat.peek(), line);
  }

  /** Asks for the positions that came before we did. */
  async fetchPositions() {
    if (this.isReplaying) return;
    this.isReplaying = true;
    try {
      while (this.positions.peek().length <= this.state.peek().ply) {
        const { generation } = this;
        const known = this.positions.peek();
        const { positions } = await this.session.request("replay", { game: this.code, from: known.length });
        if (generation !== this.generation) continue;
        if (positions.length === 0) return;
        this.positions.value = positionsAfter([...known, ...positions], this.state.peek());
      }
    } finally {
      this.isReplaying = false;
    }
  }

  private playPremove(legal: string[]) {
    const squares = this.premove.peek();
    this.premove.value = undefined;
    // There is no time to ask about a promotion.
    const move = squares && legal.find((each) => each === squares || each === `${squares}q`);
    if (move) this.play(move);
  }
}
