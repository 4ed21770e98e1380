import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../board/marks";
import type { PieceSet } from "../board/piece-set";
import { moveNumberOf, spoken, turnOf } from "../board/position";
import type { ReplayPosition } from "../protocol/messages";
import { IconButton } from "../widgets/icon";

interface Props {
  positions: ReplayPosition[];
  /** The ply of the latest position, which `positions` may not have reached yet. */
  last: number;
  set: PieceSet;
  /** The position on the board. */
  ply: number;
  onShow: (ply: number) => void;
  onFlip: () => void;
  /** What a report says of the move that led to that ply. */
  judgementOf?: (ply: number) => { sign?: string; fault?: Fault } | undefined;
  /** A line about the moves. */
  children?: ComponentChildren;
}

/** Moves by their number. */
function rowsOf(positions: ReplayPosition[]) {
  const rows = new Map<string, { ply: number; san: string; color: string }[]>();
  positions.forEach(({ move }, ply) => {
    const before = positions[ply - 1]?.fen;
    if (!move || !before) return;
    const number = moveNumberOf(before);
    rows.set(number, [...(rows.get(number) ?? []), { ply, san: move.san, color: turnOf(before) }]);
  });
  return [...rows];
}

const isField = (target: EventTarget | null) => target instanceof Element && target.matches("input, select, textarea");

/** The moves, and the buttons and keys that step through them. */
export function MoveList({ positions, last, set, ply, onShow, onFlip, judgementOf, children }: Props) {
  const list = useRef<HTMLOListElement>(null);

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
      if (wanted === undefined || event.defaultPrevented || isField(event.target)) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onShow(wanted);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <section class="moves" aria-label="Moves">
      {children}
      <ol ref={list} tabIndex={0} aria-label="Moves so far">
        {rowsOf(positions).map(([number, moves]) => (
          <li key={number}>
            <span>{number}</span>
            {moves.map((move) => (
              <button
                key={move.ply}
                class={`${move.color} ${judgementOf?.(move.ply)?.fault ?? ""}`}
                tabIndex={-1}
                title={spoken(move.san, set)}
                aria-current={move.ply === ply ? "step" : undefined}
                onClick={() => onShow(move.ply)}
              >
                {move.san}
                {judgementOf?.(move.ply)?.sign}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <p class="unseen" aria-live="polite">
        {ply < last && `Looking back: ${spoken(positions[ply]?.move?.san ?? "the start", set)}`}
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
