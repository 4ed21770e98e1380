import assert from "node:assert/strict";
import type { Fields } from "../src/protocol/messages";
import { PHONE } from "./support/browser";
import { inspect } from "./support/inspect";
import { type Scene, scenario } from "./support/scene";
import type { Visitor } from "./support/visitor";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;
const WITH_ENGINE = ["--engines", "1"];

const says = ({ page }: Visitor, label: string, text: RegExp) =>
  page.getByRole("status", { name: label }).filter({ hasText: text }).waitFor();

const seesMark = ({ page }: Visitor, kind: string, square: string) =>
  page.locator(`.mark.${kind}[slot=${square}]`).waitFor();

/** Ann, as White, resigns after these moves. Returns her browser. */
async function afterLosing(scene: Scene, moves: string, options: Fields<"create"> = {}) {
  const [ann, bob] = await Promise.all([scene.peer("ann"), scene.peer("bob")]);
  const { game } = await ann.ask("create", { color: "white", ...options });
  await bob.ask("join", { game });
  for (const [ply, move] of moves.split(" ").entries()) await (ply % 2 ? bob : ann).move(game, ply, move);
  await ann.ask("resign", { game });
  return { ann, game, visitor: await scene.visitorAs(ann, SMALL_PHONE) };
}

scenario(
  "a missed mate is reported, tried again, and met as a puzzle",
  async (scene) => {
    const clock = { initial_ms: 300_000, increment_ms: 0 };
    const { visitor } = await afterLosing(scene, "e4 e5 Bc4 Nc6 Qh5 Nf6 d3 Nxh5", { clock });
    const { page } = visitor;
    await visitor.open("/#history");
    await visitor.press("Analyse");
    await says(visitor, "Engine", /4\. d3\?\? Blunder.*Better was Qxf7#/);
    await seesMark(visitor, "blunder", "d3");
    const button = await page.getByRole("button", { name: /^Try again/ }).boundingBox();
    assert.ok(button && button.y + button.height <= SMALL_PHONE.viewport.height);
    await visitor.unfold("The graph in words");
    await inspect(visitor, "report");

    await page.getByRole("slider").tap({ position: { x: 2, y: 20 } });
    await says(visitor, "Engine", /^The start/);
    assert.equal(await page.getByRole("timer", { name: "Clock of black" }).textContent(), "5:00");
    await page.keyboard.press("ArrowRight");
    await says(visitor, "Engine", /^1\. e4/);
    await page.keyboard.press("]");
    await says(visitor, "Engine", /^4\. d3/);

    await visitor.press(/^Try again/);
    await page.locator(".board.playable").waitFor();
    await visitor.tap("a2", "a3");
    await says(visitor, "Try again", /a3 is not good enough/);
    await visitor.seesSquare("a2, white pawn");
    await visitor.tap("h5", "f7");
    await says(visitor, "Try again", /Yes, Qxf7# is good/);
    await inspect(visitor, "retry");
    await visitor.press("Next");
    await says(visitor, "Try again", /You found 1 of 1/);

    await visitor.press(/1 puzzle/);
    await visitor.sees("You missed this in your game");
    await visitor.seesSquare("f6, black knight");
    await visitor.tap("h5", "e5");
    await says(visitor, "Puzzle", /That is not it/);
    await visitor.press("Hint");
    await seesMark(visitor, "hint", "h5");
    await visitor.tap("h5", "f7");
    await says(visitor, "Puzzle", /Solved, though not at once. It comes back/);
    await inspect(visitor, "puzzle");
    await visitor.press("your game");
    await says(visitor, "Engine", /^4\. d3/);
  },
  WITH_ENGINE,
);

scenario("puzzles go on after a restart, and a server without an engine offers no report", async (scene) => {
  const { visitor, game } = await afterLosing(scene, "e4 c5");
  const { page } = visitor;
  const scripts: string[] = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await visitor.open(`/g/${game}`);
  await visitor.status(/You lost/);
  assert.equal(await page.getByRole("button", { name: /Analyse/ }).count(), 0);
  assert.ok(scripts.length > 0 && !scripts.some((url) => url.includes("/parts-")));

  await visitor.press("Play");
  await visitor.press(/^Solve puzzles/);
  await visitor.sees("Mined from engine games");
  await scene.server.kill();
  await visitor.sees("Reconnecting");
  await scene.server.start();
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await visitor.press("Solution");
  await says(visitor, "Puzzle", /Step through the solution/);
  await visitor.sees(/Your rating \d+\? −\d+/);

  await page.getByLabel("Theme", { exact: true }).selectOption("mateIn1");
  await says(visitor, "Puzzle", /Find the best move/);
  await visitor.press("Solution");
  await page.getByRole("list", { name: "Themes" }).getByText("Mate in 1").waitFor();
});
