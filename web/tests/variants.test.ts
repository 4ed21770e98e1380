import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { DESKTOP, PHONE, STILL } from "./support/browser";
import { inspect } from "./support/inspect";
import { scenario } from "./support/scene";
import { until } from "./support/until";
import type { Visitor } from "./support/visitor";

const HOUSE_FILE = fileURLToPath(new URL("support/house.toml", import.meta.url));
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;

const marks = ({ page }: Visitor, kind: string) =>
  page.locator(`.mark.${kind}`).evaluateAll((all) => all.map((each) => each.slot).sort());

/** The slot of a pocket, such as "2 white knights". */
const slot = ({ page }: Visitor, label: string) => page.getByLabel(label, { exact: true });

async function centreOfSlot(visitor: Visitor, label: string) {
  const box = await visitor.page.getByRole("button", { name: label }).boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

scenario(
  "a small phone shows both pockets, and a finger drops by taps, by dragging and as a premove",
  async (scene) => {
    const fen = "6k1/pppppppp/8/8/8/8/8/Q~5K1[RNNPPb] w - - 0 1";
    const clock = { initial_ms: 300_000, increment_ms: 0 };
    const { bob, visitor, game } = await scene.game({ variant: "crazyhouse", fen, clock }, SMALL_PHONE);
    const { page } = visitor;
    for (const part of await page.locator(".pocket, .clock, .board.playable, .rules-line").all()) {
      const box = await part.boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= 640);
    }
    assert.deepEqual(await marks(visitor, "promoted"), ["a1"]);

    await slot(visitor, "2 white pawns").tap();
    assert.equal((await marks(visitor, "target")).length, 40);
    await visitor.tap("a8");
    await visitor.sees(/pawn.*rank/i);
    await slot(visitor, "2 white knights").tap();
    await visitor.tap("f3");
    await visitor.status("knight dropped on f3. Black to move");
    assert.deepEqual(await marks(visitor, "last"), ["f3"]);

    await slot(visitor, "2 white pawns").tap();
    await visitor.tap("e4");
    await visitor.status("Premove: pawn dropped on e4");
    await bob.move(game, 1, "B@b4");
    await bob.move(game, 3, "h6");
    await visitor.status(/h6. Your move/);

    const touch = await page.context().newCDPSession(page);
    const path = [
      await centreOfSlot(visitor, "1 white rook"),
      await visitor.centreOf("d2"),
      await visitor.centreOf("d5"),
    ];
    for (const [step, [x, y]] of path.entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await visitor.seesMoves("N@f3 B@b4 @e4 h6 R@d5");
    await inspect(visitor, "crazyhouse");

    await visitor.press("To the start");
    await slot(visitor, "2 white knights").waitFor();
    await slot(visitor, "1 black bishop").waitFor();
  },
);

scenario("a mouse, the keyboard and typing drop too, and the rules are a key away", async (scene) => {
  const fen = "6k1/pppppppp/8/8/8/8/8/6K1[RBN] w - - 0 1";
  const { bob, visitor, game } = await scene.game({ variant: "crazyhouse", fen }, DESKTOP);
  const { keyboard, mouse } = visitor.page;
  await keyboard.press("?");
  await visitor.sees("goes into your pocket");
  await keyboard.press("Escape");

  await slot(visitor, "1 white rook").press("Enter");
  for (const key of ["ArrowUp", "Enter"]) await keyboard.press(key);
  await bob.move(game, 1, "h6");
  await visitor.status(/h6. Your move/);

  await mouse.move(...(await centreOfSlot(visitor, "1 white bishop")));
  await mouse.down();
  await mouse.move(...(await visitor.centreOf("c4")), { steps: 3 });
  await mouse.up();
  await bob.move(game, 3, "h5");
  await visitor.status(/h5. Your move/);
  await visitor.enter({ "Type a move": "N@f3" });
  await visitor.seesMoves("R@g2 h6 B@c4 h5 N@f3");
});

scenario("a variant that the page has never heard of is played from the server's description", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  // To the page, this server has no atomic chess, and has "fission". Moves wait until they are let through.
  const waiting: (() => void)[] = [];
  let hidesRules = false;
  const disguised = (text: string) =>
    text.replaceAll('"atomic"', '"fission"').replace('"rules":{', hidesRules ? '"hidden":{' : "$&");
  await visitor.page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    server.onMessage((text) => socket.send(disguised(String(text))));
    socket.onMessage((text) => {
      const send = () => server.send(String(text).replace('"atomic",', "").replace('"fission"', '"atomic"'));
      if (text.includes('"type":"move"')) waiting.push(send);
      else send();
    });
  });
  const fen = "3qkb2/3ppp2/8/3N4/8/8/8/4K3 w - - 0 1";
  const { game } = await bob.ask("create", { color: "black", variant: "atomic", fen });
  await visitor.open(`/g/${game}`);
  await visitor.move("d5e7");
  await visitor.status("Sending your move");
  await visitor.seesSquare("e7, black pawn");
  assert.deepEqual(await marks(visitor, "ghost"), ["e7"]);
  await until("the move", () => waiting.length > 0);
  for (const send of waiting) send();
  await visitor.status("White wins by blowing up the king");
  assert.deepEqual(await marks(visitor, "blast"), ["d8", "e7", "e8", "f8"]);

  hidesRules = true;
  await visitor.page.reload();
  await visitor.sees("This page cannot show its variant, fission");
});

scenario("goals, checks, refusals and promotions are the variant's own", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  const open = async (variant: string, fen?: string) => {
    const { game } = await bob.ask("create", { color: "black", variant, fen });
    await visitor.open(`/g/${game}`);
    await visitor.status("Your move");
  };
  await open("king_of_the_hill");
  assert.deepEqual(await marks(visitor, "goal"), ["d4", "d5", "e4", "e5"]);

  await open("three_check", "k7/8/8/8/8/8/8/1R5K w - - 2+3 0 1");
  const checks = visitor.page.getByRole("region", { name: "White" });
  await visitor.move("b1a1");
  await checks.getByLabel("Checks given: 2 of 3").waitFor();
  await visitor.press("One move back");
  await checks.getByLabel("Checks given: 1 of 3").waitFor();

  await open("antichess", "r6r/1P6/8/8/8/8/7P/8 w - - 0 1");
  await visitor.move("h2h3");
  await visitor.sees("You must capture");
  await visitor.move("b7a8");
  await visitor.press("king");
  await visitor.seesMoves("bxa8=K");
});

scenario(
  "a house variant is chosen by its rules, and its pieces are named, drawn and promoted to",
  async (scene) => {
    const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor(STILL)]);
    const { page } = visitor;
    await visitor.open("/#new/friend");
    await page.getByLabel("Variant").selectOption({ label: "<b>Menagerie</b>" });
    await visitor.sees("Zebra (Z)");
    await visitor.choose("White");
    await visitor.press("Create the game");
    const game = await visitor.code();
    await bob.ask("join", { game });
    await visitor.seesSquare("b1, white constructor (U)");
    const image = await visitor
      .square("h6")
      .locator(".piece")
      .evaluate((piece) => getComputedStyle(piece).backgroundImage);
    assert.match(decodeURIComponent(image), /<text.*&#67;/);

    await visitor.move("b7b8");
    assert.equal(await page.getByRole("dialog").getByRole("button").count(), 16);
    await visitor.press("zebra");
    await visitor.status("b8 promotes to zebra. Black to move");
    await visitor.press("<b>Menagerie</b> Rules");
    await inspect(visitor, "house-rules");
  },
  ["--variants-file", HOUSE_FILE],
);
