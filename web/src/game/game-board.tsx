import type { Square } from "gchessboard";
import { useState } from "preact/hooks";
import { Board, type Mark } from "../board/board";
import { fromOf, kingOf, piecesOf, toOf, turnOf, withMove } from "../board/position";
import { Promotion } from "../board/promotion";
import type { Color, ReplayPosition } from "../protocol/messages";
import type { Game } from "./game";

interface Props {
  game: Game;
  position: ReplayPosition;
  isPast: boolean;
  bottom: Color;
  onPress: () => void;
}

const marksOf = (uci: string | undefined, kind: Mark["kind"]): Mark[] =>
  uci ? [fromOf(uci), toOf(uci)].map((square) => ({ square, kind })) : [];

/** Turns what is done on the board into moves, promotions and premoves. */
export function GameBoard({ game, position, isPast, bottom, onPress }: Props) {
  const state = game.state.value;
  const seats = game.seats.value;
  const [choice, setChoice] = useState<{ fen: string; moves: string[] }>();
  const promotions = choice && choice.fen === position.fen && game.isOurTurn.value ? choice.moves : undefined;
  const pending = game.sender.pending.value?.move;
  // A typed move shows only once the server has read it.
  const sent = pending && state.legal.includes(pending) ? pending : undefined;
  const unconfirmed = isPast ? undefined : (sent ?? promotions?.[0]?.slice(0, 4));
  const pieces = unconfirmed ? withMove(piecesOf(position.fen), unconfirmed) : piecesOf(position.fen);
  const king = position.check && !unconfirmed ? kingOf(pieces, turnOf(position.fen)) : undefined;
  const ownColor = seats.length === 2 ? state.turn : seats[0];

  const onMove = (from: Square, to: Square) => {
    if (!game.isOurTurn.peek()) {
      game.premove.value = from + to;
      return false;
    }
    const { fen, legal } = game.state.peek();
    const moves = legal.filter((move) => move.startsWith(from + to));
    if (moves.length > 1) setChoice({ fen, moves });
    else if (!moves[0] || !game.play(moves[0])) return false;
    return pieces[to]?.color !== pieces[from]?.color;
  };
  return (
    <Board
      pieces={pieces}
      bottom={bottom}
      movable={state.status === "active" && !isPast ? ownColor : undefined}
      marks={[
        ...marksOf(unconfirmed ?? position.move?.uci, "last"),
        ...marksOf(isPast ? undefined : game.premove.value, "premove"),
        ...(king ? [{ square: king, kind: "check" as const }] : []),
      ]}
      targets={(from) =>
        game.isOurTurn.peek() ? state.legal.filter((move) => fromOf(move) === from).map(toOf) : undefined
      }
      onMove={onMove}
      onInterrupt={() => {
        game.premove.value = undefined;
        if (ownColor && state.status === "active") onPress();
      }}
    >
      {promotions && (
        <Promotion
          color={state.turn}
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
