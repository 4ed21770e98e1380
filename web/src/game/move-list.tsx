import { useLayoutEffect, useRef } from "preact/hooks";
import { spoken, turnOf } from "../board/position";
import type { ReplayPosition } from "../protocol/messages";
import { IconButton } from "../widgets/icon";
import type { Game } from "./game";

interface Props {
  game: Game;
  /** The position on the board. */
  ply: number;
  onShow: (ply: number) => void;
  onFlip: () => void;
}

/** Moves by their number, which comes from the FEN because a game may begin anywhere. */
function rowsOf(positions: ReplayPosition[]) {
  const rows = new Map<string, { ply: number; san: string; color: string }[]>();
  positions.forEach(({ move }, ply) => {
    const before = positions[ply - 1]?.fen;
    if (!move || !before) return;
    const number = before.split(" ").at(-1) ?? "";
    rows.set(number, [...(rows.get(number) ?? []), { ply, san: move.san, color: turnOf(before) }]);
  });
  return [...rows];
}

/** The moves, and the buttons and keys that step through them. */
export function MoveList({ game, ply, onShow, onFlip }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const last = game.state.value.ply;
  const positions = game.positions.value;

  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    // An observer is called at once too. scrollIntoView would move the page as well, and the board with it.
    const observer = new ResizeObserver(() => {
      const move = box.querySelector<HTMLElement>("[aria-current]");
      box.scrollTo((move?.offsetLeft ?? 0) - box.clientWidth / 2, (move?.offsetTop ?? 0) - box.clientHeight / 2);
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [ply, positions.length]);

  useLayoutEffect(() => {
    const steps: Partial<Record<string, number>> = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: last };
    const onKey = (event: KeyboardEvent) => {
      const wanted = steps[event.key];
      if (wanted === undefined || event.defaultPrevented || event.target instanceof HTMLInputElement) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onShow(wanted);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <section class="moves" aria-label="Moves">
      <ol ref={list} tabIndex={0} aria-label="Moves so far">
        {rowsOf(positions).map(([number, moves]) => (
          <li key={number}>
            <span>{number}</span>
            {moves.map((move) => (
              <button
                key={move.ply}
                class={move.color}
                tabIndex={-1}
                title={spoken(move.san, game.pieceSet)}
                aria-current={move.ply === ply ? "step" : undefined}
                onClick={() => onShow(move.ply)}
              >
                {move.san}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <p class="unseen" aria-live="polite">
        {ply < last && `Looking back: ${spoken(positions[ply]?.move?.san ?? "the start", game.pieceSet)}`}
      </p>
      <div class="steps">
        <IconButton icon="flip" label="Turn the board round" onClick={onFlip} />
        <IconButton icon="first" label="To the start" inert={ply === 0} onClick={() => onShow(0)} />
        <IconButton icon="previous" label="One move back" inert={ply === 0} onClick={() => onShow(ply - 1)} />
        <IconButton icon="next" label="One move on" inert={ply === last} onClick={() => onShow(ply + 1)} />
        <IconButton icon="last" label="To the last move" inert={ply === last} onClick={() => onShow(last)} />
      </div>
    </section>
  );
}
