import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { DESKTOP } from "./support/browser";
import { scenario } from "./support/scene";
import { until } from "./support/until";

const BLITZ = { initial_ms: 300_000, increment_ms: 3000 };

scenario("a phone follows a terminal's invitation, and mates it", async (scene) => {
  const terminal = scene.terminal("--name", "tess");
  await terminal.shows(/tess on \S+, as a guest/);
  terminal.type("create 5+3");
  const [, code = ""] = await terminal.shows(/--join (\w{6})/);
  const phone = await scene.visitor();
  await phone.open(`/g/${code}`);
  await phone.status(/move/);

  const isWhite = (await phone.page.title()).includes("Your turn");
  const moves = isWhite ? "e2e4 e5 f1c4 Nc6 d1h5 Nf6 h5f7" : "f3 e7e5 g4 d8h4";
  for (const move of moves.split(" ")) {
    if (move.length === 4) {
      await phone.move(move);
    } else {
      await terminal.shows(/Your move/);
      terminal.type(move);
      await phone.status(new RegExp(`${move.slice(-2)}\\. Your move`));
      await terminal.shows(/ to move/);
    }
  }
  await phone.status(/You won. \w+ wins by checkmate/);
  await phone.seesMoves(isWhite ? "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#" : "f3 e5 g4 Qh4#");
  await terminal.shows(/checkmate/i);

  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Download PGN")]);
  assert.match(await readFile(await download.path(), "utf8"), /"tess"[^]*Q(xf7|h4)#/);
});

scenario("the board and both clocks are in view at any size, and only one clock runs", async (scene) => {
  const { bob, visitor, game } = await scene.game({ clock: BLITZ });
  await visitor.move("e2e4");
  await bob.move(game, 1, "e5");
  const { page } = visitor;
  await page.getByRole("timer", { name: "white" }).getByText(/^4:5/).waitFor();
  assert.equal(await page.getByRole("timer", { name: "black" }).textContent(), "5:00");
  for (const size of ["360x740", "360x560", "740x360", "768x1024", "1024x768", "1440x900", "2560x1440"]) {
    const [width = 0, height = 0] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const part of await page.locator("g-chess-board, [role=timer]").all()) {
      const box = await until("a box", () => part.boundingBox());
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, size);
    }
  }
});

scenario("targets, the last move, check and captured material show", async (scene) => {
  const { bob, visitor, game } = await scene.game({ fen: "4k3/8/8/3p4/4P3/8/r7/4K1N1 w - - 0 30" });
  const { page } = visitor;
  const squares = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.dataset.square ?? each.slot).sort());
  // The click that ends a tap may come after the library has stopped expecting it.
  await visitor.square("g1").evaluate((square) => {
    const { x, y } = square.getBoundingClientRect();
    const at = { bubbles: true, composed: true, clientX: x + 5, clientY: y + 5 };
    const click = new MouseEvent("click", at);
    for (const type of ["pointerdown", "pointerup"]) square.dispatchEvent(new PointerEvent(type, at));
    return new Promise((resolve) => setTimeout(() => resolve(square.dispatchEvent(click)), 260));
  });
  assert.deepEqual(await squares(".marked-target"), ["e2", "f3", "h3"]);
  await visitor.tap("e4");
  assert.deepEqual(await squares(".marked-target"), ["d5", "e5"]);
  await visitor.tap("d5");
  await visitor.status("Black to move");
  assert.doesNotMatch(await page.title(), /Your turn/);
  await bob.move(game, 1, "Ra1");
  await visitor.status("rook a1, check. Check! Your move");
  assert.match(await page.title(), /Your turn/);
  assert.deepEqual(await squares(".mark.last"), ["a1", "a2"]);
  assert.deepEqual(await squares(".mark.check"), ["e1"]);
  await page.getByRole("region", { name: "White" }).getByLabel("Ahead by: pawn, knight").waitFor();
  await page.getByRole("region", { name: "Black" }).getByText("+1").waitFor();
  assert.equal(await page.getByRole("listitem").textContent(), "30exd5Ra1+");
});

scenario("a premove is played if it is legal, and can be cancelled", async (scene) => {
  const { bob, visitor, game } = await scene.game({ color: "white" });
  const premove = async (from: string, to: string) => {
    await visitor.status("White to move");
    await visitor.tap(from, to);
    await visitor.status(`Premove: ${from} to ${to}`);
  };
  await premove("e7", "e5");
  await visitor.seesSquare("e7, black pawn");
  await bob.move(game, 0, "e4");
  await visitor.seesMoves("e4 e5");

  await premove("e5", "d4");
  await bob.move(game, 2, "Nf3");
  await visitor.status("Your move");
  await visitor.move("b8c6");

  await premove("a7", "a6");
  await visitor.tap("h4");
  await bob.move(game, 4, "Bb5");
  await visitor.status("Your move");
  await visitor.seesMoves("e4 e5 Nf3 Nc6 Bb5");
});

scenario("a promotion asks for its piece, and a premoved one takes a queen", async (scene) => {
  const { bob, visitor, game } = await scene.game({ fen: "8/PP6/8/7k/8/8/8/K7 w - - 0 1" });
  await visitor.move("a7a8");
  await visitor.page.getByRole("dialog").waitFor();
  await visitor.tap("h1");
  await visitor.seesSquare("a7, white pawn");
  await visitor.move("a7a8");
  await visitor.page.getByRole("button", { name: "knight", exact: true }).tap();
  await visitor.status("Black to move");
  await visitor.tap("b7", "b8");
  await bob.move(game, 1, "Kh4");
  await visitor.seesMoves("a8=N Kh4 b8=Q");
});

scenario("a dragged piece stays in the hand while the opponent moves", async (scene) => {
  const { bob, visitor, game } = await scene.game({ color: "white" }, DESKTOP);
  const { mouse } = visitor.page;
  await mouse.move(...(await visitor.centreOf("g8")));
  await mouse.down();
  await mouse.move(...(await visitor.centreOf("f6")), { steps: 3 });
  await bob.move(game, 0, "d4");
  await visitor.status("Your move");
  await mouse.up();
  await visitor.seesMoves("d4 Nf6");
});

scenario("in Chess960 a finger castles by dragging the king onto its rook", async (scene) => {
  const { visitor } = await scene.game({ variant: "chess960", fen: "1k6/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQ - 0 1" });
  const touch = await visitor.page.context().newCDPSession(visitor.page);
  for (const [type, square] of [
    ["touchStart", "b1"],
    ["touchMove", "b3"],
    ["touchMove", "a1"],
  ] as const) {
    const [x, y] = await visitor.centreOf(square);
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await visitor.seesMoves("O-O-O");
  await visitor.seesSquare("c1, white king");
  await visitor.seesSquare("d1, white rook");
});

scenario("the keyboard alone moves, promotes, types moves and looks back", async (scene) => {
  const { bob, visitor, game } = await scene.game({ fen: "8/1P6/8/7k/8/8/8/K7 w - - 0 1" }, DESKTOP);
  const { page } = visitor;
  const keys = async (names: string) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  const tabTo = (label: string) =>
    until(label, async () => {
      await keys("Tab");
      return page.locator(`[aria-label^="${label}"]:focus`).count();
    });
  await tabTo("a1, white king");
  await keys("PageUp ArrowDown ArrowRight Enter ArrowUp Enter");
  await page.locator("[aria-label=queen]:focus").waitFor();
  await keys("Tab Tab Enter");
  await visitor.seesMoves("b8=R");
  await page.locator('[data-square="b8"]:focus').waitFor();
  await bob.move(game, 1, "Kh4");
  await visitor.status("Black: king h4. Your move");

  await tabTo("Moves so far");
  await keys("Home");
  await visitor.seesSquare("b7, white pawn");
  await keys("ArrowRight");
  await visitor.seesSquare("b8, white rook");
  await keys("End");

  await tabTo("Type a move");
  await keys("K c 3 Enter");
  await page.locator(".toast.error").getByText(/king/i).waitFor();
  await keys("r h 8 Enter");
  await visitor.seesMoves("b8=R Kh4 Rh8+");
});

scenario("takebacks, draws, rematches, aborting and resigning", async (scene) => {
  const { bob, visitor, game } = await scene.game();
  await visitor.move("e2e4");
  await bob.move(game, 1, "e5");
  await visitor.seesMoves("e4 e5");
  await visitor.press("Takeback");
  await bob.state(game, ({ offers }) => offers.length === 1);
  await bob.ask("accept", { game, kind: "takeback" });
  await visitor.seesSquare("e2, white pawn");
  await visitor.move("d2d4");
  await bob.move(game, 1, "d5");
  await visitor.seesMoves("d4 d5");

  await bob.ask("offer", { game, kind: "takeback" });
  await visitor.press("Decline");
  await bob.state(game, ({ offers }) => offers.length === 0);
  await visitor.press("Draw");
  await bob.state(game, ({ offers }) => offers.length === 1);
  await bob.ask("decline", { game, kind: "draw" });
  await visitor.sees("bob declined the draw.");
  await bob.ask("offer", { game, kind: "draw" });
  await visitor.press("Accept");
  await visitor.status("Draw by agreement");

  await visitor.press("Rematch");
  await bob.state(game, ({ offers }) => offers.length === 1);
  await bob.ask("accept", { game, kind: "rematch" });
  await visitor.status("White to move");
  const second = await visitor.code();
  await bob.move(second, 0, "c4");
  await visitor.move("c7c5");
  await visitor.press("Resign");
  await visitor.press("Yes, resign");
  await visitor.status("You lost. White wins by resignation");

  await bob.ask("offer", { game: second, kind: "rematch" });
  await visitor.press("Accept");
  await visitor.press("Abort");
  await visitor.status("The game was aborted");
});

scenario("markup in a name and in chat stays text", async (scene) => {
  const name = "<img src=x onerror=alert(1)>";
  const text = "<script>alert(1)</script><b>bold</b> &amp; <a href=//x>link</a>";
  const [mallory, visitor] = await Promise.all([scene.peer(name), scene.visitor(DESKTOP)]);
  const { page } = visitor;
  const markup = page.locator("body").locator("img, script, b, a[href='//x']");
  const { game } = await mallory.ask("create", { private: false });
  await visitor.open("/#lobby");
  await visitor.sees(name);
  assert.equal(await markup.count(), 0);

  await page.getByRole("listitem").getByRole("link").click();
  await visitor.status(/move/);
  await mallory.ask("chat", { game, text });
  await visitor.enter({ "Chat message": "<b>back</b>" });
  await visitor.sees("<b>back</b>");
  assert.deepEqual(await page.getByRole("log").locator("p").allTextContents(), [
    `${name} ${text}`,
    "guest <b>back</b>",
  ]);
  assert.ok((await page.title()).includes(name));
  assert.equal(await markup.count(), 0);
});

scenario("moves make a sound, unless that is switched off, which is remembered", async (scene) => {
  const { bob, visitor, game } = await scene.game();
  const { page } = visitor;
  const countTones =
    "window.tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++; 0";
  await page.evaluate(countTones);
  await visitor.move("e2e4");
  await bob.move(game, 1, "e5");
  await until("a tone", () => page.evaluate<number>("tones"));
  await visitor.press("Turn sound off");
  await page.reload();
  await page.evaluate(countTones);
  await visitor.move("d2d4");
  await bob.move(game, 3, "d5");
  await visitor.seesMoves("e4 e5 d4 d5");
  assert.equal(await page.evaluate("tones"), 0);
});
