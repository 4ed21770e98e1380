import { capitalized } from "../core/words";
import { Disclosure } from "../widgets/disclosure";
import type { Report } from "./report";

const COUNTS = [
  ["inaccuracies", "inaccuracy", "?!"],
  ["mistakes", "mistake", "?"],
  ["blunders", "blunder", "??"],
] as const;

/** Both sides' accuracy and counts, and what the graph shows, as text. */
export function Summary({ report, onShow }: { report: Report; onShow: (ply: number) => void }) {
  const sides = [report.judged.white, report.judged.black];
  const faults = report.moves.filter(({ fault }) => fault);
  return (
    <section class="card study-card report-summary" aria-label="Report">
      <table class="tally">
        <thead>
          <tr>
            <th scope="col">Report</th>
            <th scope="col">White</th>
            <th scope="col">Black</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Accuracy</th>
            {sides.map(({ accuracy }, side) => (
              <td key={side}>{accuracy === undefined ? "–" : `${accuracy}%`}</td>
            ))}
          </tr>
          {COUNTS.map(([field, fault, sign]) => (
            <tr key={field}>
              <th scope="row" class={fault}>
                {capitalized(field)} {sign}
              </th>
              {sides.map((counts, side) => (
                <td key={side}>{counts[field]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Disclosure summary="The graph in words">
        {faults.length === 0 && <p>No move changed the chances much.</p>}
        <ol class="turning-points">
          {faults.map(({ ply, label, fault, color, chances }) => (
            <li key={ply}>
              <button onClick={() => onShow(ply)}>
                <strong class={fault}>{label}</strong>{" "}
                <small>
                  {capitalized(color)}'s chances fell from {chances.before}% to {chances.after}%.
                </small>
              </button>
            </li>
          ))}
        </ol>
      </Disclosure>
    </section>
  );
}
