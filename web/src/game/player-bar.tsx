import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { PieceSet } from "../board/piece-set";
import { checksNeededOf, materialOf } from "../board/position";
import { useApp } from "../core/app";
import { useNow } from "../core/hooks";
import { capitalized, clockText, opposite } from "../core/words";
import type { Color, VariantInfo } from "../protocol/messages";
import { Figure } from "../widgets/figure";
import { PlayerName } from "../widgets/player-name";
import { TimeLeft } from "../widgets/time-left";
import type { Game } from "./game";
import { clockAt } from "./positions";

interface Props {
  game: Game;
  color: Color;
}

interface BarProps extends Props {
  /** The position on the board, and its ply. */
  fen: string;
  ply: number;
  place: "top" | "bottom";
  /** Goes under the name. */
  children?: ComponentChildren;
}

/** A player's name, checks given, captured material and clock. Once the game is over, the clock is that of the ply. */
export function PlayerBar({ game, color, fen, ply, place, children }: BarProps) {
  const state = game.state.value;
  const player = state[color];
  const isActive = state.status === "active";
  const isReviewing = state.status === "finished" && ply < state.ply;
  const isAway = isActive && !state.days && game.away.value.some((each) => each.color === color);
  return (
    <section class={`player-bar ${place}`} aria-label={capitalized(color)}>
      <div class="player-bar-who">
        <div class="player-bar-name">
          <span class={`side ${color} ${isActive && state.turn === color ? "to-move" : ""}`} />
          {player ? <PlayerName player={player} linked /> : <span class="muted">Nobody</span>}
          {state[`${color}_berserk`] && <span class="tag warning">berserk</span>}
          {isAway && <span class="tag warning">away</span>}
        </div>
        <div class="material">
          {children}
          <Checks game={game} color={color} fen={fen} />
          {isMaterialTelling(game.rules) && <Material color={color} fen={fen} />}
        </div>
      </div>
      {state.clock && <Clock game={game} color={color} earlier={isReviewing ? ply : undefined} />}
      {isActive && state.turn === color && game.moveBy !== undefined && (
        <div class="clock days running" role="timer" aria-label={`Time left for ${color}`}>
          <TimeLeft until={game.moveBy} />
        </div>
      )}
    </section>
  );
}

function Checks({ game, color, fen }: Props & { fen: string }) {
  const toWin = game.rules?.checks_to_win;
  const needed = checksNeededOf(fen, color);
  if (!toWin || needed === undefined) return null;
  const given = Math.max(0, toWin - needed);
  return (
    <span class="checks" role="img" aria-label={`Checks given: ${given} of ${toWin}`}>
      Checks
      {Array.from({ length: toWin }, (_, index) => (
        <i key={index} class={index < given ? "given" : undefined} />
      ))}
    </span>
  );
}

/**
 * The usual points hold where a variant only adds a way to win. Elsewhere captures come back, pieces have no known
 * worth, the armies differ, or less is more.
 */
const isMaterialTelling = (rules?: VariantInfo) => !rules || !!rules.checks_to_win || rules.goal.length > 0;

function Material({ color, fen }: { color: Color; fen: string }) {
  const { extra, lead } = materialOf(fen, color);
  if (extra.length === 0) return null;
  const names = extra.map((letter) => PieceSet.usual.nameOf(letter));
  return (
    <>
      <span role="img" aria-label={`Ahead by: ${names.join(", ")}`}>
        {extra.map((letter, index) => (
          <Figure key={index} color={opposite(color)} letter={letter} />
        ))}
      </span>
      {lead > 0 && `+${lead}`}
    </>
  );
}

function Clock({ game, color, earlier }: Props & { earlier?: number }) {
  const { sounds } = useApp();
  const { reading, at } = game.clock.value;
  const isRunning = reading?.running === color;
  const now = useNow(isRunning ? 50 : undefined);
  const left =
    earlier === undefined
      ? Math.max(0, (reading?.[`${color}_ms`] ?? 0) - (isRunning ? now - at : 0))
      : (clockAt(game.positions.value, earlier, color) ?? game.timeControl?.initial_ms ?? 0);
  const isLow = left < Math.min(30_000, (game.timeControl?.initial_ms ?? 0) / 6);
  useEffect(() => {
    if (isLow && isRunning && game.seats.peek().includes(color)) sounds.play("lowTime");
  }, [isLow]);
  return (
    <div
      class={`clock ${isRunning ? "running" : ""} ${isLow ? "low" : ""}`}
      role="timer"
      aria-label={`Clock of ${color}`}
    >
      {clockText(left)}
    </div>
  );
}
