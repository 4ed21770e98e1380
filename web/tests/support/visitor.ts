import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { until } from "./until";

/** Someone at the page, who finds things as a person would: by their names. */
export class Visitor {
  constructor(
    readonly page: Page,
    readonly origin: string,
    private readonly hasTouch: boolean,
  ) {}

  async open(path: string) {
    await this.page.bringToFront(); // A tab behind another is drawn once a second.
    await this.page.goto(this.origin + path);
  }

  async press(name: string | RegExp) {
    const { page } = this;
    await page
      .getByRole("button", { name, exact: true })
      .or(page.getByRole("link", { name, exact: true }))
      .click();
  }

  /** Opens or closes the part under a summary. */
  unfold(text: string) {
    return this.page.locator("summary").filter({ hasText: text }).first().click();
  }

  /** Presses a button, and returns the text of the file that it saves. */
  async download(name: string) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await file.path(), "utf8");
  }

  choose(name: string) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  async fill(fields: Record<string, string>) {
    for (const [label, text] of Object.entries(fields)) await this.page.getByLabel(label, { exact: true }).fill(text);
  }

  /** Fills in the fields, and presses Enter in the last. */
  async enter(fields: Record<string, string>) {
    await this.fill(fields);
    await this.page.keyboard.press("Enter");
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for the line that says where the game stands. */
  status(text: string | RegExp) {
    const pattern = typeof text === "string" ? new RegExp(`${text}$`) : text;
    return this.page.getByRole("status", { name: "Game" }).filter({ hasText: pattern }).waitFor();
  }

  square(name: string) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** Waits for a square to read as it should, such as "e4, white pawn". */
  seesSquare(label: string) {
    return this.page.getByLabel(label, { exact: true }).waitFor();
  }

  centreOf(square: string) {
    return this.square(square).evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width } = element.getBoundingClientRect();
      return [x + width / 2, y + width / 2] as const;
    });
  }

  async tap(...squares: string[]) {
    for (const square of squares) {
      const point = await this.centreOf(square);
      await (this.hasTouch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
    }
  }

  /** Waits for its turn, and taps the two squares of "e2e4". */
  async move(uci: string) {
    await this.status(/Your move(?! will)/);
    await this.tap(uci.slice(0, 2), uci.slice(2, 4));
  }

  /** Waits until the move list is this, such as "e4 e5". */
  async seesMoves(moves: string) {
    let seen = "";
    const buttons = this.page.getByRole("list", { name: "Moves so far" }).getByRole("button");
    await until(
      () => `"${moves}", not "${seen}"`,
      async () => (seen = (await buttons.allTextContents()).join(" ")) === moves,
    );
  }

  /** Waits for a game's address, and returns its code. */
  async code() {
    await this.page.waitForURL(/\/g\/\w+$/);
    return this.page.url().slice(-6);
  }

  async register(name: string) {
    await this.open("/#account");
    await this.press("New here? Make an account");
    await this.enter({ Name: name, Password: "correct horse" });
    await this.sees("Log out");
  }
}
