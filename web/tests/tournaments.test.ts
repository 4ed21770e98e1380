import assert from "node:assert/strict";
import { inspect, picture } from "./support/inspect";
import { scenario } from "./support/scene";
import { until } from "./support/until";
import type { Visitor } from "./support/visitor";

const BLITZ = { initial_ms: 300_000, increment_ms: 3000 };
const MARKUP = "<img src=x onerror=alert(1)>";

const stands = ({ page }: Visitor, text: string) =>
  page.getByRole("status", { name: "Tournament" }).filter({ hasText: text }).waitFor();

scenario("a Swiss is played on a phone, through a restart of the server", async (scene) => {
  const [olga, alice, bob, carol, dave] = await Promise.all([
    scene.organiser("olga"),
    scene.member("alice"),
    scene.member("bob"),
    scene.member("carol"),
    scene.member("dave"),
  ]);
  const { tournament } = await olga.ask("create_tournament", {
    name: "Club night",
    rounds: 3,
    clock: BLITZ,
    starts_at: Date.now() + 600_000,
  });
  for (const player of [bob, carol, dave]) await player.ask("enter", { tournament });
  const phone = await scene.visitorAs(alice);
  await phone.open("/");
  await phone.press("Events");
  await phone.sees("3 players");
  await inspect(phone, "tournaments");
  await phone.press(/Club night/);
  await phone.sees(/Round 1 starts in \d+:\d\d/);
  await phone.press("Join");
  await phone.unfold("Ask for a bye");
  await phone.page.getByLabel("Round 3").click();
  await phone.sees("Bye in round 3");
  await phone.press("Pause");
  await phone.press("Come back");
  await phone.sees("You are in");
  await inspect(phone, "tournament");

  await phone.press("Leaders");
  await olga.ask("start_round", { tournament });
  const first = await alice.gameOfRound(1);
  assert.equal(await phone.code(), first.game);
  await phone.sees(/Round 1 · Board \d/);
  await phone.sees("for the first move");
  assert.equal(await phone.page.getByRole("button", { name: /Abort|Takeback|Berserk/ }).count(), 0);
  const opponent = await until("the opponent", () => [bob, carol, dave].find((each) => each.hasHeardOf(first.game)));
  if (first.black?.name === "alice") await opponent.move(first.game, 0, "e4");
  await phone.move(first.black?.name === "alice" ? "e7e5" : "e2e4");
  await inspect(phone, "tournament-game");
  await opponent.ask("resign", { game: first.game });
  await phone.status(/You won/);
  assert.equal(await phone.page.getByRole("button", { name: "Rematch" }).count(), 0);

  const otherBoard = first.tournament?.board === 1 ? 2 : 1;
  await olga.ask("set_result", { tournament, round: 1, board: otherBoard, result: "1/2-1/2" });
  await until(
    "the round to end",
    async () => (await olga.ask("tournaments", {})).tournaments[0]?.status === "between_rounds",
  );
  await olga.ask("start_round", { tournament });
  await phone.sees(/Round 2 · Board \d/);
  await phone.press(/Club night/);
  await phone.sees("To your game");
  await phone.page.getByLabel("Round", { exact: true }).selectOption("Round 1");
  await phone.press(/½–½/);
  await phone.status(/settled by the organiser/);
  await phone.page.goBack();
  await phone.sees("½–½");

  const second = await alice.gameOfRound(2);
  await scene.server.kill();
  await phone.sees("Reconnecting");
  await scene.server.start();
  await phone.page.waitForURL(`**/g/${second.game}`);
  const olgaAgain = await scene.peer("olga", olga.token);
  await olgaAgain.ask("set_result", { tournament, round: 2, board: 1, result: "1-0" });
  await olgaAgain.ask("set_result", { tournament, round: 2, board: 2, result: "-/+" });
  await phone.press("Back to the tournament");
  await stands(phone, "Round 2 of 3 is over");
  await phone.press("Crosstable");
  await phone.page
    .getByRole("link", { name: /^win against number/ })
    .first()
    .waitFor();
  await inspect(phone, "crosstable");
  assert.match(await phone.download("Download PGN"), /\[Event "Club night"\]/);

  await phone.press("History");
  await olgaAgain.ask("end_tournament", { tournament });
  await phone.page
    .getByRole("complementary", { name: "Notices" })
    .getByText(/Club night: it is over/)
    .waitFor();
});

scenario("an organiser runs an event over the board, with a projector", async (scene) => {
  const organiser = await scene.visitorAs(await scene.organiser("olga"));
  const { page } = organiser;
  await organiser.open("/tournaments");
  await organiser.press("New tournament");
  await organiser.fill({ Name: "Winter Open", Rounds: "3" });
  await inspect(organiser, "new-tournament");
  await page.getByLabel("Over the board").check();
  await organiser.press("Create the tournament");
  await organiser.press("Add entrants");
  const names = ["Anna Schmidt, 1900", "Seán O'Brien\t1800", `${MARKUP} 1700`, "Li Wei 1600", "Maximiliane Oberhuber"];
  await organiser.fill({ "New entrants": [...names, "", "Li Wei"].join("\n") });
  await organiser.press("Enter them");
  await organiser.sees("were not entered");
  assert.equal(await page.getByLabel("New entrants").inputValue(), "Li Wei");
  await organiser.sees("5 players");
  await organiser.unfold("Maximiliane");
  await organiser.press("Pause");
  await organiser.press("Bring back");
  await organiser.sees("Pause");
  await inspect(organiser, "entrants");

  await organiser.press("Pair round 1");
  await organiser.unfold("Change a pairing");
  await page.getByLabel("White", { exact: true }).selectOption("Li Wei (0)");
  await page.getByLabel("Black", { exact: true }).selectOption("Anna Schmidt (0)");
  await organiser.press("Seat them");
  await page
    .getByRole("listitem")
    .filter({ hasText: /Li Wei.*Anna Schmidt/ })
    .waitFor();
  await inspect(organiser, "change-pairing");
  await organiser.press("Start round 1");
  await organiser.enter({ "Board and result": "2 =" });
  await page.getByRole("button", { name: "½–½", pressed: true }).waitFor();
  await inspect(organiser, "results");

  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 720, height: 1000 });
  await picture(organiser, "pairings-printed");
  assert.match(await page.innerText("body"), /^Winter Open\n[^\n]*\nRound 1\n[^]*has the bye$/);
  assert.equal(await page.getByRole("button").count(), 0);
  await page.emulateMedia({ media: "screen" });

  const projector = await scene.secondTab(organiser);
  await projector.open(`${new URL(page.url()).pathname}/projector`);
  await projector.sees(MARKUP);
  assert.equal(await projector.page.locator("a, button, input, img").count(), 0);
  await page.bringToFront();
  await page.getByRole("group", { name: "Result of board 1" }).getByRole("button", { name: "0–1" }).click();
  await stands(organiser, "Round 1 of 3 is over");
  await page.getByRole("group", { name: "Result of board 1" }).getByLabel("Other result").selectOption("Void");
  await projector.page.bringToFront();
  await projector.sees("void");
  await inspect(projector, "projector");
  await page.bringToFront();

  await organiser.press("Entrants");
  await organiser.unfold("Anna Schmidt");
  await organiser.press("Withdraw");
  await organiser.press("Yes, withdraw");
  await organiser.sees("withdrawn");
  await organiser.unfold("Publish or end");
  await organiser.press("Publish real names");
  await organiser.sees("shown to everyone");
  await organiser.press("End the tournament");
  await organiser.press("Yes, end it");
  await stands(organiser, "Finished");
  assert.match(await organiser.download("Download CSV"), /Seán O'Brien/);
  assert.match(await organiser.download("Download TRF"), /^012 Winter Open/);
});

scenario("with no legal pairing left, an organiser pairs by hand", async (scene) => {
  const olga = await scene.organiser("olga");
  const { tournament } = await olga.ask("create_tournament", { name: "Duel", rounds: 3, over_the_board: true });
  for (const name of ["Anna", "Ben"]) await olga.ask("add_entrant", { tournament, name });
  await olga.ask("start_round", { tournament });
  const organiser = await scene.visitorAs(olga);
  await organiser.open(`/t/${tournament}#pairings`);
  await organiser.enter({ "Board and result": "1 =" });
  await organiser.press("Pair round 2");
  await stands(organiser, "No legal pairing is left");
  await inspect(organiser, "stuck");
  await organiser.page.getByLabel("White", { exact: true }).selectOption("Ben (0.5)");
  await organiser.page.getByLabel("Black", { exact: true }).selectOption("Anna (0.5)");
  await organiser.press("Seat them");
  await organiser.press("Start round 2");
  await stands(organiser, "Round 2 of 3 is being played");
});

scenario("a projector turns through a field of two pages by itself", async (scene) => {
  const olga = await scene.organiser("olga");
  const { tournament } = await olga.ask("create_tournament", { name: "City Open", rounds: 5, over_the_board: true });
  for (let seed = 1; seed <= 52; seed++) {
    await olga.ask("add_entrant", { tournament, name: `Alexandra Number${seed}`, rating: 2000 - seed });
  }
  await olga.ask("start_round", { tournament });
  const projector = await scene.visitorAs(olga, { viewport: { width: 1920, height: 1080 } });
  const standings = projector.page.getByRole("region", { name: "Standings" });
  await projector.page.clock.install();
  await projector.open(`/t/${tournament}/projector`);
  await projector.sees("is being played");
  await projector.page.clock.pauseAt(await projector.page.evaluate(() => Date.now() + 4000));
  await picture(projector, "projector-1920");
  for (const last of [17, 34, 50, 52, 17]) {
    const row = standings.getByText(`Alexandra Number${last}`, { exact: true });
    const box = await row.boundingBox();
    assert.ok(box && box.y + box.height <= 1080, `Row ${last} is cut off`);
    await olga.ask("announce", { text: `Up to ${last}` }); // The page must not take the leap for a silent server.
    await projector.page.clock.fastForward(10_000);
  }
});

scenario("an arena offers berserk, and shows who went", async (scene) => {
  const [olga, alice, bob] = await Promise.all([scene.organiser("olga"), scene.member("alice"), scene.member("bob")]);
  const terms = { name: "Friday arena", format: "arena", minutes: 30, clock: BLITZ } as const;
  const { tournament } = await olga.ask("create_tournament", terms);
  await bob.ask("enter", { tournament });
  const phone = await scene.visitorAs(alice);
  await phone.open(`/t/${tournament}`);
  await olga.ask("start_round", { tournament });
  await phone.sees(/Ends in \d+:\d\d/);
  await phone.press("Join late");
  const game = await phone.code();
  await bob.ask("berserk", { game });
  await phone.page
    .getByRole("region")
    .filter({ hasText: /bob.*berserk/ })
    .waitFor();
  await inspect(phone, "arena-game");
  await phone.press("Berserk");
  await bob.state(game, (state) => !!state.white_berserk && !!state.black_berserk);
  await phone.page.getByRole("button", { name: "Berserk" }).waitFor({ state: "detached" });
});
