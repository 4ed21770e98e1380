import type { Square } from "gchessboard";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { marked, marksOf } from "../board/marks";
import { droppedBy, fromOf, piecesOf, squaresOf, toOf } from "../board/position";
import { type Ghost, capturesAreUsualIn, preview } from "../board/preview";
import { Promotion, promotionsIn } from "../board/promotion";
import type { Color, ReplayPosition } from "../protocol/messages";
import type { Game } from "./game";

interface Props {
  game: Game;
  position: ReplayPosition;
  ply: number;
  bottom: Color;
  onPress: () => void;
}

/** Turns what is done on the board into moves, drops, promotions and premoves. */
export function GameBoard({ game, position, ply, bottom, onPress }: Props) {
  const { pieceSet: set, rules } = game;
  const capturesAreUsual = capturesAreUsualIn(rules);
  const state = game.state.value;
  const isPast = ply < state.ply;
  const movable = isPast ? undefined : game.movable.value;
  const [choice, setChoice] = useState<{ fen: string; moves: string[] }>();
  const promotions = choice && choice.fen === position.fen && game.isOurTurn.value ? choice.moves : undefined;
  const unconfirmed = isPast ? undefined : (game.sentMove.value ?? promotions?.[0]?.slice(0, 4));
  const shown = unconfirmed ? preview(position.fen, unconfirmed, set, capturesAreUsual) : undefined;
  const pieces = shown?.pieces ?? piecesOf(position.fen, set);
  const premove = movable && game.premove.value;
  const inHand = movable && game.inHand.value;
  const drops = inHand && game.isOurTurn.value ? state.legal.filter((move) => droppedBy(move) === inHand) : [];

  const onMove = (from: Square, to: Square) => {
    if (!game.isOurTurn.peek()) {
      game.premove.value = from + to;
      return false;
    }
    const { fen, legal } = game.state.peek();
    const moves = legal.filter((move) => move.startsWith(from + to));
    if (moves.length > 1) setChoice({ fen, moves });
    else if (!moves[0] || !game.play(moves[0])) return false;
    return pieces[to]?.color !== pieces[from]?.color && !preview(fen, from + to, set, capturesAreUsual).ghost;
  };
  return (
    <Board
      pieces={pieces}
      set={set}
      bottom={bottom}
      movable={movable}
      marks={[
        ...marksOf({ position, rules, blast: game.blastAt(ply), unconfirmed }),
        ...marked("premove", premove ? squaresOf(premove) : []),
        ...marked("target", drops.map(toOf)),
      ]}
      ghost={shown?.ghost ?? (premove ? ghostOf(premove, movable) : undefined)}
      targets={(from) =>
        game.isOurTurn.peek() ? state.legal.filter((move) => fromOf(move) === from).map(toOf) : undefined
      }
      onMove={onMove}
      onMiss={(from, to) => game.explain(from + to)}
      onDrop={inHand ? (square) => (square ? game.dropOn(square) : game.takeInHand(undefined)) : undefined}
      onInterrupt={() => {
        game.takeInHand(undefined);
        if (game.movable.peek()) onPress();
      }}
    >
      {promotions && (
        <Promotion
          color={state.turn}
          set={set}
          order={promotionsIn(rules)}
          moves={promotions}
          onChoose={(move) => {
            setChoice(undefined);
            if (move) game.play(move);
          }}
        />
      )}
    </Board>
  );
}

/** A premoved drop has no square of origin to say what it is. */
function ghostOf(premove: string, color: Color): Ghost | undefined {
  const letter = droppedBy(premove);
  return letter ? { square: toOf(premove), letter, color } : undefined;
}
