import "./report.css";
import { Icon } from "../widgets/icon";
import type { Analysis } from "./use-analysis";

/** The button that asks for a report, and in its place how far that has got. */
export function AnalysisOffer({ analysis: { report, percent, failure, start } }: { analysis: Analysis }) {
  const done = report ? 100 : percent;
  return (
    <div class="analysis-offer">
      {done === undefined ? (
        <button class="button" onClick={start}>
          <Icon name="graph" />
          Analyse the game
        </button>
      ) : (
        <label>
          <small>{done === 0 ? "Waiting for the engine…" : `Analysing… ${done}%`}</small>
          <progress max={100} value={done} />
        </label>
      )}
      {failure && (
        <p class="note error" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
