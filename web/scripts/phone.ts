// The phone in the README's picture, for scripts/screenshots: `phone.ts ORIGIN PICTURE MOVE...`. It opens a game as
// Black, prints its code, plays these moves in UCI, and once White has answered the last, prints "ready" and saves a
// picture of itself.
import { PHONE, launchBrowser } from "../tests/support/browser";
import { Visitor } from "../tests/support/visitor";

const [origin = "", picture, ...moves] = process.argv.slice(2);
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" });
  const phone = new Visitor(page, origin, true);
  await page.addInitScript(() => localStorage.setItem("chess.name", '"bob"'));
  await phone.open("/#new/friend");
  await page.getByLabel("Account: bob").waitFor();
  await phone.choose("5+3");
  await phone.choose("Black");
  await phone.press("Create the game");
  console.log(await phone.code());
  for (const move of moves) await phone.move(move);
  await phone.status("Your move");
  await phone.tap("c6");
  console.log("ready");
  await page.screenshot({ path: picture });
} finally {
  await browser.close();
}
