import type { ComponentChildren } from "preact";
import { href } from "../core/routes";
import type { ShownBoard } from "../protocol/messages";
import { EntrantName } from "./entrant-name";
import { BOARD_RESULTS } from "./tournament-words";
import type { PageProps } from "./use-tournament";

interface Props extends PageProps {
  /** Whether a board with a game leads to it. */
  linked?: boolean;
  /** What goes under a board. */
  controls?: (board: ShownBoard) => ComponentChildren;
}

export function Boards({ page, linked, controls }: Props) {
  const own = page.you?.entrant.number;
  return (
    <ol class="boards" aria-label="Boards">
      <li class="heading" aria-hidden="true">
        <div class="pairing">
          <span>#</span>
          <span>White</span>
          <span>Result</span>
          <span>Black</span>
        </div>
      </li>
      {page.boards.map((board) => (
        <li
          key={board.board}
          class={own && [board.white.number, board.black?.number].includes(own) ? "own" : undefined}
        >
          {linked && board.game ? (
            <a class="pairing" href={href("game", board.game)}>
              <Pairing board={board} />
            </a>
          ) : (
            <div class="pairing">
              <Pairing board={board} />
            </div>
          )}
          {controls?.(board)}
        </li>
      ))}
    </ol>
  );
}

function Pairing({ board: { board, white, black, game, result } }: { board: ShownBoard }) {
  const unfinished = game ? <span class="tag good">live</span> : <span class="screen-only">–</span>;
  return (
    <>
      <span class="muted">{black && board}</span>
      <EntrantName entrant={white} withPoints />
      <strong>{black && (result ? BOARD_RESULTS[result].sign : unfinished)}</strong>
      {black ? <EntrantName entrant={black} withPoints /> : <span class="muted">has the bye</span>}
    </>
  );
}
