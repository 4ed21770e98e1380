import assert from "node:assert/strict";
import { test } from "node:test";
import { href, routeOf } from "../src/core/routes";
import { describeKind, spanText, timingOf } from "../src/core/words";
import { boardResultIn, entrantIn } from "../src/tournaments/organising/typed";
import { slideOf, slidesFor } from "../src/tournaments/slides";

test("tournaments and the club have paths of their own, and the rest is in the fragment", () => {
  for (const [address, screen, ...args] of [
    ["/tournaments", "tournaments"],
    ["/tournaments#new", "tournaments", "new"],
    ["/t/abc", "tournament", "abc"],
    ["/t/abc#pairings/1/2", "tournament", "abc", "pairings", "1", "2"],
    ["/t/abc/projector", "projector", "abc"],
    ["/club#invitations/a%2Fb", "club", "invitations", "a/b"],
  ] as const) {
    assert.equal(href(screen, ...args), address);
    assert.deepEqual(routeOf(new URL(address, "http://x")), { screen, args });
  }
  assert.deepEqual(routeOf(new URL("http://x/#invitation=Ab-3")), { screen: "invitation", args: ["Ab-3"] });
});

test("days a move read as days and hours", () => {
  assert.equal(describeKind({ ...timingOf("1d"), rated: true }), "1 day a move · Rated");
  assert.deepEqual(
    [0, 29.2, 299, 3600, 86_399, 3 * 86_400 - 2, 86_400 + 5.5 * 3600].map((seconds) => spanText(seconds * 1000)),
    ["0 s", "30 s", "4:59", "1 h 0 min", "1 day", "3 days", "1 day 5 h"],
  );
});

test("a result is read however it is usually written", () => {
  for (const [result, ...lines] of [
    ["1-0", "12 1-0", "12. 1:0", " 12  1 – 0 ", "12 1"],
    ["0-1", "12 0-1", "12: 0"],
    ["1/2-1/2", "12 =", "12 ½-½", "12 1/2-1/2", "12 0,5:0,5", "12 .5", "12 Draw"],
    ["+/-", "12 +/-", "12 +:-", "12 +-"],
    ["-/+", "12 -/+", "12 -+"],
    ["-/-", "12 -/-", "12 --"],
    ["void", "12 void"],
  ]) {
    for (const line of lines) assert.deepEqual(boardResultIn(line), { board: 12, result }, line);
  }
  for (const line of ["1-0", "12", "12 1-1", "12 2-0", "x 1-0"]) assert.throws(() => boardResultIn(line), /number/);
});

test("an entrant is a name, and perhaps a rating", () => {
  for (const line of ["Anna Schmidt 1850", "Anna Schmidt, 1850", " Anna\tSchmidt\t1850\r", "Anna Schmidt;1850;"]) {
    assert.deepEqual(entrantIn(line), { name: "Anna Schmidt", rating: 1850 }, line);
  }
  for (const name of ["Schmidt, Anna", "anna1850", "Player 12"]) {
    assert.deepEqual(entrantIn(name), { name, rating: undefined });
  }
});

test("a projector's slides show every row once, and at most 17 at a time", () => {
  for (let count = 0; count <= 50; count++) {
    const rows = Array.from({ length: count }, (_, row) => row);
    const slides = Array.from({ length: slidesFor(count) }, (_, slide) => slideOf(rows, slide));
    assert.deepEqual(slides.flat(), rows);
    assert.ok(slides.every(({ length }) => length <= 17));
  }
});
