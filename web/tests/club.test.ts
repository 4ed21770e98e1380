import assert from "node:assert/strict";
import { LAN_HOST, STILL } from "./support/browser";
import { inspect, picture } from "./support/inspect";
import { scenario } from "./support/scene";

const MARKUP = "<img src=x onerror=alert(1)>";
const PASSWORDS = { Password: "correct horse", "Password again": "correct horse" };

scenario(
  "an invitation sets a password once, on a server that takes no guests",
  async (scene) => {
    const printed = await scene.importPlayers("name;rating\nAnna Schmidt;1850\nSeán O'Brien;1700\n");
    const [header = [], first = []] = printed.split(/\r?\n/).map((line) => line.split(","));
    const [name = "", code = ""] = ["name", "invitation"].map((column) => first[header.indexOf(column)]);
    const anna = await scene.visitor({ ...STILL, ignoreHTTPSErrors: true }, LAN_HOST);
    await anna.open(`/#invitation=${code}`);
    await anna.press("Continue over HTTPS");
    await anna.fill(PASSWORDS);
    assert.equal(new URL(anna.page.url()).hash, "#invitation");
    await inspect(anna, "set-password");
    await anna.press("Set my password");
    await anna.sees("Welcome to the club");
    await anna.page.getByLabel(`Account: ${name}`).waitFor();
    await anna.press("Club");
    await anna.sees("Seán O'Brien");

    const other = await scene.visitor();
    await other.open("/");
    await other.press("I have an invitation");
    await other.enter({ "Invitation code": code, ...PASSWORDS });
    await other.page
      .getByRole("alert")
      .getByText(/invitation/)
      .waitFor();
  },
  ["--refuse-guests"],
);

scenario("an organiser renames, invites and announces", async (scene) => {
  await scene.importPlayers("name,rating\nAnna Schmidt,1850\nSeán O'Brien,1700\nIan,1500\n");
  const [olga, guest] = await Promise.all([scene.organiser("olga"), scene.visitor(STILL)]);
  const organiser = await scene.visitorAs(olga);
  await organiser.open("/club");
  await organiser.unfold("Anna Schmidt");
  await organiser.unfold("Rename");
  await organiser.enter({ "Account name": "Lan", "Real name": MARKUP });
  await organiser.page.getByRole("alert").waitFor();
  await inspect(organiser, "members");
  await organiser.page.getByLabel("Allow a look-alike").check();
  await organiser.press("Save the names");
  await organiser.sees(`${MARKUP} Lan`);

  await organiser.press("Invitations");
  await organiser.press("Make the invitations");
  await organiser.sees("3 invitations");
  await inspect(organiser, "invitations");
  await organiser.page.emulateMedia({ media: "print" });
  await organiser.page.setViewportSize({ width: 720, height: 1000 });
  await picture(organiser, "invitations-printed");
  assert.equal(await organiser.page.getByRole("img", { name: "QR code" }).count(), 3);
  await organiser.page.emulateMedia({ media: "screen" });

  await organiser.press("Announce");
  await organiser.fill({ "Message of the day": "Blitz on Friday,\nat eight." });
  await organiser.press("Save the message");
  await guest.open("/");
  await guest.page.getByRole("note").getByText("Blitz on Friday, at eight.").waitFor();
  await organiser.fill({ Announcement: MARKUP });
  await organiser.press("Announce it");
  await guest.sees(MARKUP);
  await inspect(organiser, "announce");
  await guest.press("Club");
  await guest.sees("Lan");
  assert.equal(await guest.page.getByText(/O'Brien|Invitations/).count(), 0);
});

scenario("a player blocks and reports, and an organiser silences", async (scene) => {
  const [olga, alice, troll] = await Promise.all([
    scene.organiser("olga"),
    scene.member("alice"),
    scene.member("troll"),
  ]);
  const [organiser, phone] = await Promise.all([scene.visitorAs(olga), scene.visitorAs(alice)]);
  await organiser.open("/");
  await phone.open("/#lobby");
  await phone.sees("Nobody is looking");
  await phone.enter({ "Chat message": "Good evening" });
  await troll.ask("enter_room", {});
  await troll.ask("say_in_room", { text: MARKUP });
  await phone.sees(MARKUP);
  await phone.press("troll");
  await phone.sees("Block");
  await inspect(phone, "lobby-chat");

  const { game } = await troll.ask("challenge", { name: "alice" });
  await phone.press("Accept");
  await phone.status(/move/);
  await troll.ask("chat", { game, text: "You are bad at this" });
  await phone.sees("You are bad at this");
  await phone.unfold("Block or report");
  await phone.press("Report");
  await phone.fill({ "What happened?": "Insults" });
  await inspect(phone, "report");
  await phone.press("Send the report");
  await organiser.sees("alice has reported troll.");
  await organiser.press("Open");
  await phone.press("Block");
  await phone.sees("Unblock");
  await phone.press("Club");
  await phone.press("Blocked");
  await phone.sees("troll");
  await inspect(phone, "blocked");
  await phone.press("Unblock");
  await phone.sees("You have blocked nobody");

  await organiser.sees("You are bad at this");
  assert.equal(await organiser.page.getByRole("link", { name: "See the game" }).getAttribute("href"), `/g/${game}`);
  await organiser.unfold("Silence or ban");
  await organiser.fill({ Reason: "Insults in a game", Hours: "2" });
  await inspect(organiser, "reports");
  await organiser.press("Silence them");
  await organiser.sees("holds for 2 hours");
  await assert.rejects(troll.ask("say_in_room", { text: "Hello?" }), /Insults in a game/);
  await organiser.press("Close the report");
  await organiser.sees("No report is open");
  await organiser.press("Members");
  await organiser.unfold("troll");
  await organiser.press("Lift the silence");
  await organiser.sees("is lifted");
  await troll.ask("say_in_room", { text: "Sorry" });
  await organiser.press("Record");
  await organiser.sees(/Insults in a game/);
  await inspect(organiser, "record");
});

scenario("a game of days a move waits on the home screen, and is listed unless kept private", async (scene) => {
  const [alice, bob] = await Promise.all([scene.member("alice"), scene.member("bob")]);
  const phone = await scene.visitorAs(alice);
  const challenge = async (isPrivate: boolean) => {
    await phone.open("/#new/challenge/bob");
    await phone.choose("Days");
    await phone.choose("Black");
    await phone.fill({ "Days a move": "5" });
    await phone.page.getByLabel("Keep it private").setChecked(isPrivate);
    if (isPrivate) await inspect(phone, "challenge-days");
    await phone.press("Send the challenge");
    const game = await phone.code();
    await bob.ask("join", { game });
    return game;
  };
  await challenge(true);
  const listed = await challenge(false);
  await bob.move(listed, 0, "e4");
  await phone.page
    .getByRole("timer", { name: "Time left for black" })
    .getByText(/^(5 days|4 days 23 h)$/)
    .waitFor();
  await inspect(phone, "correspondence");

  await phone.open("/");
  const awaiting = phone.page.locator("section", { hasText: "Awaiting your move" }).getByRole("link");
  assert.equal(await awaiting.getAttribute("href"), `/g/${listed}`);
  await inspect(phone, "home-awaiting");
  assert.equal(new URL(phone.page.url()).pathname, "/");

  const guest = await scene.visitor();
  await guest.open("/#lobby/games");
  await guest.sees("5 days a move");
  assert.equal(await guest.page.getByText("5 days a move").count(), 1);
  await guest.press("bob");
  await guest.press("Watch their game");
  assert.equal(await guest.code(), listed);
});
