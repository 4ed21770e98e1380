import type { Report } from "./report";

interface Props {
  report: Report;
  ply: number;
  onShow: (ply: number) => void;
}

/** White's chances through the game, as a slider. Left, Right, Home and End are the move list's, and serve it too. */
export function Graph({ report, ply, onShow }: Props) {
  const { lastPly, judged, moves } = report;
  const heightAt = (at: number) => 100 - (judged.positions[at]?.chances ?? 50);
  const curve = judged.positions.map((_, at) => `${at},${heightAt(at)}`).join(" ");
  const follow = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { x, width } = event.currentTarget.getBoundingClientRect();
    onShow(Math.round(((event.clientX - x) / width) * lastPly));
  };
  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="White's chances, move by move"
      aria-valuemin={0}
      aria-valuemax={lastPly}
      aria-valuenow={ply}
      aria-valuetext={`${report.moveAt(ply)?.label ?? "The start"}: ${100 - heightAt(ply)}% for White`}
      // A finger that only begins a scroll here has not chosen a move, so a press alone does nothing.
      onPointerUp={follow}
      onPointerMove={(event) => {
        if (event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY)) follow(event);
      }}
      onKeyDown={(event) => {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        onShow(event.key === "ArrowUp" ? ply + 1 : ply - 1);
      }}
    >
      <svg viewBox={`0 0 ${lastPly} 100`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} ${lastPly},100`} />
        <path class="level" d={`M0 50H${lastPly}`} />
        <path class="cursor" d={`M${ply} 0V100`} />
        {moves
          .filter(({ fault }) => fault)
          .map(({ ply: at, fault }) => (
            <g key={at} class={fault}>
              <path class="halo" d={`M${at} ${heightAt(at)}h0`} />
              <path class="dot" d={`M${at} ${heightAt(at)}h0`} />
            </g>
          ))}
      </svg>
    </div>
  );
}
