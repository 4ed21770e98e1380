import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** A name for loopback that the browser does not take for one, so that a page from it is like one from a LAN. */
export const LAN_HOST = "chess.test";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** A phone's size, for a page that is to be inspected. */
export const STILL = { viewport: PHONE.viewport, reducedMotion: "reduce" } as const;
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

// The first two load pages of their own in every window, at much of a test's cost. This list takes the place of
// Playwright's, so the rest are what matters of that.
const UNWANTED = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "HttpsUpgrades",
  "MediaRouter",
  "DialMediaRouteProvider",
  "PaintHolding",
  "Translate",
];

/** The system's Chromium, which can reach nothing but this machine. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      `--disable-features=${UNWANTED.join()}`,
    ],
  });
}
