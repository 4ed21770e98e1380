const TYPES = { pgn: "application/x-chess-pgn", csv: "text/csv", trf: "application/octet-stream", txt: "text/plain" };

/** Has the browser save a file. */
export function download(name: string, ending: keyof typeof TYPES, parts: string[]) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: TYPES[ending] }));
  link.download = `${name}.${ending}`;
  link.click();
  // Safari asks first, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
