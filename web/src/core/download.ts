/** Has the browser save a PGN file. */
export function downloadPgn(name: string, parts: string[]) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/x-chess-pgn" }));
  link.download = `${name}.pgn`;
  link.click();
  // Safari asks first, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
