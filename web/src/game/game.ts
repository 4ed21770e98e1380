import { batch, computed, signal } from "@preact/signals";
import type { Square } from "gchessboard";
import { PieceSet } from "../board/piece-set";
import { blastOf, dropOf, occupantsOf, pocketOf } from "../board/position";
import { promotionsIn } from "../board/promotion";
import type { Session } from "../core/session";
import { isKnownToAll } from "../core/words";
import type {
  Clock,
  Color,
  Presence,
  ReplayPosition,
  Said,
  State,
  TimeControl,
  TournamentGame,
  VariantInfo,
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
  /** Two squares or a drop, to be tried when our turn comes. */
  readonly premove = signal<string | undefined>(undefined);
  /** The small letter of the piece that has been taken from our pocket, and is yet to be placed. */
  readonly inHand = signal<string | undefined>(undefined);
  /** Absent in standard chess and Chess960. */
  rules?: VariantInfo;
  pieceSet = PieceSet.usual;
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
  /** The side whose pieces we may pick up now, for a move or a premove. */
  readonly movable = computed(() => {
    const { status, turn } = this.state.value;
    if (status !== "active") return undefined;
    return this.seats.value.length === 2 ? turn : this.seats.value[0];
  });
  /** Our move that is on its way, in UCI. One that was typed otherwise shows only once the server has read it. */
  readonly sentMove = computed(() => {
    const move = this.sender.pending.value?.move;
    return move && this.state.value.legal.includes(move) ? move : undefined;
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
    return { clock: this.timeControl, days, variant, title: this.rules?.title, rated };
  }

  /** Whether the server has described all that is on the board. */
  get canBeShown() {
    const { variant, fen } = this.state.value;
    return (!!this.rules || isKnownToAll(variant)) && occupantsOf(fen).every(({ letter }) => this.pieceSet.has(letter));
  }

  /** The players' names. */
  get title() {
    const { white, black } = this.state.value;
    return `${white?.name ?? "White"} – ${black?.name ?? "Black"}`;
  }

  get hasAllPositions() {
    return this.positions.value.length > this.state.value.ply;
  }

  /** That of the last named position up to this one. */
  openingAt(ply: number) {
    const named = this.positions.value.findLast(({ opening }, at) => opening && at <= ply);
    return this.hasAllPositions ? named?.opening : (this.state.value.opening ?? named?.opening);
  }

  /** The squares of the explosion that led to that position, if one did. */
  blastAt(ply: number) {
    const { [ply - 1]: before, [ply]: after } = this.positions.value;
    return before && after?.move ? blastOf(before.fen, after.move.uci, after.fen) : [];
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

  /** In a variant, whose rules may be new to the player, has the server say why a move is not legal. */
  explain(move: string) {
    if (this.rules && this.isOurTurn.peek()) this.sender.askWhyNot(move, this.state.peek());
  }

  /** Takes a piece from our pocket, or puts it back. Either cancels a premove. */
  takeInHand(letter: string | undefined) {
    this.premove.value = undefined;
    this.inHand.value = letter;
  }

  dropOn(square: Square) {
    const letter = this.inHand.peek();
    if (!letter) return;
    const move = dropOf(letter, square);
    this.inHand.value = undefined;
    if (!this.isOurTurn.peek()) this.premove.value = move;
    else if (this.state.peek().legal.includes(move)) this.play(move);
    else this.explain(move);
  }

  onState(state: State) {
    const now = performance.now();
    const tookBack = state.ply < this.state.peek().ply;
    if (state.moves) this.generation++;
    if (state.rules && !this.rules) {
      this.rules = state.rules;
      this.pieceSet = new PieceSet(state.rules.pieces);
    }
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
      const side = this.movable.peek();
      if (!side || !pocketOf(state.fen, side).includes(this.inHand.peek() ?? "")) this.inHand.value = undefined;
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
    const move =
      squares && legal.find((each) => each === squares || each === squares + promotionsIn(this.rules).charAt(0));
    if (move) this.play(move);
  }
}
