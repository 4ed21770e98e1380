import assert from "node:assert/strict";
import { test } from "node:test";
import { clockAt } from "../src/game/positions";
import type { Color, JudgedPosition } from "../src/protocol/messages";
import { Report, scoreWords } from "../src/report/report";

/** A game that begins with Black's ninth move. */
const positions = ["b - - 0 9", "w - - 0 10", "b - - 0 10", "w - - 0 11", "b - - 0 11"].map((rest, ply) => ({
  fen: `8/8/8/8/8/8/8/8 ${rest}`,
  check: false,
  ...(ply > 0 && { move: { uci: `a${ply}a8`, san: `a${ply}` }, clock_ms: 1000 * ply }),
}));

function reportFor(seats: Color[], marks: JudgedPosition["mark"][]) {
  const side = { inaccuracies: 0, mistakes: 0, blunders: 0 };
  const judged = [undefined, ...marks].map((mark, ply) => ({ mark, chances: 50 + 10 * ply, best: [] }));
  return new Report(positions, { positions: judged, white: side, black: side }, seats);
}

test("a report opens at the reader's first real mistake, and else at an inaccuracy or the end", () => {
  const marks: JudgedPosition["mark"][] = ["?!", "?!", "??", undefined];
  const labels = (seats: Color[]) => reportFor(seats, marks).mistakes.map(({ label }) => label);
  assert.deepEqual([labels(["black"]), labels(["white"]), labels([])], [["10… a3??"], ["10. a2?!"], ["10… a3??"]]);
  assert.equal(reportFor(["black"], marks).openingPly, 3);
  assert.deepEqual(reportFor(["black"], marks).moveAt(3)?.chances, { before: 30, after: 20 });
  assert.equal(reportFor(["white"], ["??", undefined, "?", undefined]).openingPly, 4);
});

test("scores read as words", () => {
  assert.deepEqual(["+0.35", "-1.20", "#3", "#-1", "#-0"].map(scoreWords), [
    "+0.35",
    "−1.20",
    "mate in 3 for White",
    "mate in 1 for Black",
    "Black has won",
  ]);
});

test("a clock in review is what that side had after its last move", () => {
  const clocks = (color: Color) => positions.map((_, ply) => clockAt(positions, ply, color));
  assert.deepEqual(clocks("black"), [undefined, 1000, 1000, 3000, 3000]);
  assert.deepEqual(clocks("white"), [undefined, undefined, 2000, 2000, 4000]);
});
