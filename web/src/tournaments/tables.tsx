import type { ComponentChildren } from "preact";
import { href } from "../core/routes";
import type { CrosstableCell, StandingsRow } from "../protocol/messages";
import { Empty } from "../widgets/message";
import { MarkedEntrant } from "./entrant-name";
import { ROUND_RESULTS } from "./tournament-words";
import type { PageProps } from "./use-tournament";

interface TableProps extends PageProps {
  label: string;
  /** Of the columns that follow the points. */
  headings: string[];
  cell: (row: StandingsRow, column: number) => ComponentChildren;
  /** Which number a row goes by. */
  number: "rank" | "place";
}

function EntrantTable({ page, label, headings, cell, number }: TableProps) {
  if (page.standings.length === 0) return <Empty>Nobody has entered yet.</Empty>;
  return (
    <div class="entrant-table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {["#", "Player", "Pts", ...headings].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {page.standings.map((row) => (
            <tr key={row.entrant.number} class={row.entrant.number === page.you?.entrant.number ? "own" : undefined}>
              <td>{row[number]}</td>
              <th scope="row">
                <MarkedEntrant row={row} />
              </th>
              <td class="points">{row.entrant.points}</td>
              {headings.map((heading, column) => (
                <td key={heading}>{cell(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Standings({ page }: PageProps) {
  return (
    <EntrantTable
      page={page}
      label="Standings"
      number="rank"
      headings={page.tie_breaks}
      cell={(row, column) => row.tie_breaks[column]}
    />
  );
}

export function Crosstable({ page }: PageProps) {
  const isArena = page.summary.terms.format === "arena";
  const columns = Math.max(0, ...page.standings.map(({ cells }) => cells.length));
  return (
    <>
      <EntrantTable
        page={page}
        label="Crosstable"
        number="place"
        headings={Array.from({ length: columns }, (_, index) => `${isArena ? "" : "R"}${index + 1}`)}
        cell={({ cells }, column) => cells[column] && <Cell cell={cells[column]} />}
      />
      {columns > 0 && (
        <small class="legend">
          {isArena ? "The points of each player’s latest games" : "Each round’s result"}, above the opponent’s number
          and the colour played. + and − are forfeits.
        </small>
      )}
    </>
  );
}

function Cell({ cell: { result, opponent, color, game, points } }: { cell: CrosstableCell }) {
  const { sign, words } = ROUND_RESULTS[result];
  const title = [words, opponent && `against number ${opponent}`, color && `as ${color}`].filter(Boolean).join(" ");
  const text = (
    <>
      <span class="unseen">{title}</span>
      <strong aria-hidden="true" class={{ "1": "gain", "0": "loss" }[result as string]}>
        {result === "*" ? sign : (points ?? sign)}
      </strong>
      <small aria-hidden="true">
        {opponent}
        {color?.charAt(0)}
      </small>
    </>
  );
  return game ? (
    <a class="cell" href={href("game", game)} title={title}>
      {text}
    </a>
  ) : (
    <span class="cell" title={title}>
      {text}
    </span>
  );
}
