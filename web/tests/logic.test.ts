import assert from "node:assert/strict";
import { test } from "node:test";
import { PieceSet } from "../src/board/piece-set";
import { blastOf, checksNeededOf, materialOf, occupantsOf, piecesOf, pocketOf, spoken } from "../src/board/position";
import { preview } from "../src/board/preview";
import { isLoopback } from "../src/core/loopback";
import { href, routeOf } from "../src/core/routes";
import { retryDelay } from "../src/core/session";
import { clockOf, clockText, describeKind, paceOf } from "../src/core/words";
import { verdictOf } from "../src/game/game-words";
import { positionsAfter } from "../src/game/positions";
import type { State } from "../src/protocol/messages";

test("any name survives an address, and a broken address is still a route", () => {
  const name = "a/b #?%+é";
  assert.deepEqual(routeOf(new URL(href("player", name), "http://x")), { screen: "player", args: [name] });
  assert.deepEqual(routeOf(new URL("http://x/g/K7M2QX")), { screen: "game", args: ["k7m2qx"] });
  assert.deepEqual(routeOf(new URL("http://x/#player/%E0")), { screen: "player", args: ["%E0"] });
});

test("time controls and clocks read as in the terminal", () => {
  for (const pace of ["5+3", "0.25+0", "180+180", "untimed"]) assert.equal(paceOf(clockOf(pace)), pace);
  assert.equal(
    describeKind({ clock: clockOf("2+1"), variant: "chess960", rated: true }),
    "2+1 · Bullet · Chess960 · Rated",
  );
  assert.deepEqual([0, 9499, 10_000, 299_999, 3_600_000].map(clockText), [
    "0:00.0",
    "0:09.4",
    "0:10",
    "4:59",
    "1:00:00",
  ]);
});

test("a screen reader gets moves and results in words", () => {
  assert.deepEqual(
    ["Nbxd7+", "exd8=Q#", "O-O-O", "O-O+", "@e4", "N@f3+"].map((san) => spoken(san)),
    [
      "knight b takes d7, check",
      "e takes d8 promotes to queen, checkmate",
      "castles queenside",
      "castles kingside, check",
      "pawn dropped on e4",
      "knight dropped on f3, check",
    ],
  );
  assert.equal(
    spoken("Oxe4", new PieceSet([{ letter: "O", name: "ox", moves: "W", description: "", diagram: [] }])),
    "ox takes e4",
  );
  assert.equal(verdictOf({ variant: "standard", result: "0-1", reason: "timeout" }), "Black wins on time");
  assert.equal(
    verdictOf({ variant: "standard", result: "1/2-1/2", reason: "timeout" }),
    "Draw: timeout against a side that cannot mate",
  );
});

test("an unconfirmed move carries one piece, and never takes one's own", () => {
  const fen = "7k/P7/8/8/8/8/8/RK6[N] w Q - 0 1";
  const after = (uci: string) => preview(fen, uci, PieceSet.usual, true);
  assert.deepEqual(after("a7a8n"), { pieces: piecesOf("N6k/8/8/8/8/8/8/RK6") });
  assert.deepEqual(after("N@h1"), { pieces: piecesOf("7k/P7/8/8/8/8/8/RK5N") });
  assert.deepEqual(after("b1a1"), { pieces: piecesOf(fen) });
});

test("where a capture may do anything, the piece only hovers, en passant too", () => {
  for (const square of ["d6", "f6"]) {
    assert.deepEqual(preview("7k/8/5n2/3pP3/8/8/8/K7 w - d6 0 2", `e5${square}`, PieceSet.usual, false), {
      pieces: piecesOf("7k/8/5n2/3p4/8/8/8/K7"),
      ghost: { square, letter: "p", color: "white" },
    });
  }
});

test("a FEN tells of promoted pieces, pockets and checks", () => {
  const fen = "Q~1k5/8/8/8/8/8/8/7K[NPPq] b - - 0 9";
  assert.deepEqual(
    occupantsOf(fen).map(({ square, isPromoted }) => [square, isPromoted]),
    [
      ["a8", true],
      ["c8", false],
      ["h1", false],
    ],
  );
  assert.deepEqual([pocketOf(fen, "white"), pocketOf(fen, "black")], [["n", "p", "p"], ["q"]]);
  assert.equal(checksNeededOf(fen, "white"), undefined);
  assert.equal(checksNeededOf("k7/8/8/8/8/8/8/7K w - - 3+1 0 9", "black"), 1);
});

test("neither castling nor en passant is an explosion", () => {
  assert.deepEqual(blastOf("k7/8/8/8/8/8/8/6KR w K -", "g1h1", "k7/8/8/8/8/8/8/5RK1 b - -"), []);
  assert.deepEqual(blastOf("k7/8/8/3pP3/8/8/8/7K w - d6", "e5d6", "k7/8/3P4/8/8/8/8/7K b - -"), []);
  assert.deepEqual(blastOf("k7/8/8/3pP3/8/8/8/7K w - d6", "e5d6", "k7/8/8/8/8/8/8/7K b - -"), ["d6", "d5"]);
});

test("material counts the board, not the castling rights", () => {
  assert.deepEqual(materialOf("r3k3/8/8/8/8/8/PP6/4K2R b Kq - 0 1", "white"), { extra: ["p", "p"], lead: 2 });
});

test("positions follow moves, and forget those taken back while we were away", () => {
  const position = (uci: string) => ({ fen: uci, check: false, move: { uci, san: uci } });
  const known = [{ fen: "start", check: false }, position("e2e4"), position("e7e5")];
  const after = (ply: number, uci: string, moves?: string[]) =>
    positionsAfter(known, { ply, moves, fen: uci, last_move: position(uci).move } as State).map(({ fen }) => fen);
  assert.deepEqual(after(3, "g1f3"), ["start", "e2e4", "e7e5", "g1f3"]);
  assert.deepEqual(after(2, "e7e5"), ["start", "e2e4", "e7e5"]);
  assert.deepEqual(after(1, "e2e4", ["e2e4"]), ["start", "e2e4"]);
  assert.deepEqual(after(3, "g1f3", ["e2e4", "c7c5", "g1f3"]), ["start", "e2e4"]);
});

test("reconnecting slows down to a bound, and is spread out", () => {
  assert.deepEqual(
    [0, 1, 2000].map((failures) => retryDelay(failures, 0)),
    [250, 500, 5000],
  );
  assert.equal(retryDelay(2000, 1), 2500);
});

test("only this machine's own names are loopback", () => {
  assert.deepEqual(["localhost", "127.0.0.2", "[::1]", "192.168.1.5", "localhost.example"].filter(isLoopback), [
    "localhost",
    "127.0.0.2",
    "[::1]",
  ]);
});
