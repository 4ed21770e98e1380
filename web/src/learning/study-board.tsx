import "./learning.css";
import { useSignal } from "@preact/signals";
import type { Square } from "gchessboard";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { type Mark, marked, marksOf } from "../board/marks";
import { PieceSet } from "../board/piece-set";
import { blastOf, dropOf, droppedBy, fromOf, piecesOf, toOf, turnOf } from "../board/position";
import { capturesAreUsualIn, preview } from "../board/preview";
import { Promotion, promotionsIn } from "../board/promotion";
import { opposite } from "../core/words";
import { type Hand, Pocket } from "../game/pocket";
import type { Color, ReplayPosition, VariantInfo } from "../protocol/messages";

/** A move is wanted of the visitor. */
export interface Task {
  solver: Color;
  /** None while they must wait. The board then keeps the keyboard's place. */
  legal: string[];
  /** Their move, until the server's verdict on it has been shown. */
  sent?: string;
  onMove: (move: string) => void;
}

export interface StudyBoardProps {
  position: ReplayPosition;
  /** The one before it, by which an explosion is told. */
  before?: ReplayPosition;
  rules?: VariantInfo;
  bottom: Color;
  marks?: Mark[];
  /** What would have been better than the move that led here, in UCI. */
  advice?: string;
  task?: Task;
}

/** A board and any pockets, away from a live game: to look at, or to find a move on. They go in a `.game` grid. */
export function StudyBoard({ position, before, rules, bottom, marks = [], advice, task }: StudyBoardProps) {
  const { fen } = position;
  const set = useMemo(() => new PieceSet(rules?.pieces), [rules]);
  const legal = task?.legal ?? [];
  const [choice, setChoice] = useState<string[]>();
  const promotions = choice?.every((move) => legal.includes(move)) ? choice : undefined;
  const unconfirmed = task?.sent ?? promotions?.[0]?.slice(0, 4);
  const previewOf = (move: string) => preview(fen, move, set, capturesAreUsualIn(rules));
  const shown = unconfirmed ? previewOf(unconfirmed) : { pieces: piecesOf(fen, set) };
  const blast = before && position.move ? blastOf(before.fen, position.move.uci, fen) : [];

  /** In a variant, the server says why a move is not legal. That costs nothing. */
  const offer = (move: string) => {
    if (legal.includes(move) || (rules && legal.length > 0)) task?.onMove(move);
  };
  const onMove = (from: Square, to: Square) => {
    const moves = legal.filter((move) => move.startsWith(from + to));
    if (!moves[0]) return false;
    if (moves.length > 1) setChoice(moves);
    else offer(moves[0]);
    return shown.pieces[to]?.color !== turnOf(fen) && !previewOf(from + to).ghost;
  };

  const hand = useHand(offer);
  const held = legal.length > 0 ? hand.inHand.value : undefined;
  const pocket = (color: Color, place: "top" | "bottom") =>
    rules?.pockets && (
      <Pocket
        {...{ color, place, fen, set }}
        hand={color === task?.solver && legal.length > 0 ? hand : undefined}
        sent={task?.sent}
      />
    );
  const advisedDrop = advice && droppedBy(advice);
  const advisedGhost = advisedDrop
    ? { square: toOf(advice), letter: advisedDrop, color: opposite(turnOf(fen)) }
    : undefined;
  return (
    <>
      {pocket(opposite(bottom), "top")}
      <Board
        pieces={shown.pieces}
        set={set}
        bottom={bottom}
        movable={task?.solver}
        marks={[
          ...marksOf({ position, rules, blast, unconfirmed }),
          ...marked("target", legal.filter((move) => held && droppedBy(move) === held).map(toOf)),
          ...marked("hint", advisedGhost ? [advisedGhost.square] : []),
          ...marks,
        ]}
        arrows={advice && !advisedDrop ? [{ from: fromOf(advice), to: toOf(advice) }] : []}
        ghost={shown.ghost ?? advisedGhost}
        targets={(from) => legal.filter((move) => fromOf(move) === from).map(toOf)}
        onMove={onMove}
        onMiss={(from, to) => offer(from + to)}
        onDrop={held ? (square) => (square ? hand.dropOn(square) : hand.takeInHand(undefined)) : undefined}
        onInterrupt={() => hand.takeInHand(undefined)}
      >
        {promotions && (
          <Promotion
            color={turnOf(fen)}
            set={set}
            order={promotionsIn(rules)}
            moves={promotions}
            onChoose={(move) => {
              setChoice(undefined);
              if (move) offer(move);
            }}
          />
        )}
      </Board>
      {pocket(bottom, "bottom")}
    </>
  );
}

function useHand(onDrop: (move: string) => void): Hand {
  const inHand = useSignal<string | undefined>(undefined);
  return {
    inHand,
    takeInHand: (letter) => (inHand.value = letter),
    dropOn: (square) => {
      const letter = inHand.peek();
      inHand.value = undefined;
      if (letter) onDrop(dropOf(letter, square));
    },
  };
}
