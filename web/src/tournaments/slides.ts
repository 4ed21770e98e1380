/** As many as can be read from the back of a room. Three slides then hold one of the server's pages. */
const ROWS_A_SLIDE = 17;

export const slidesFor = (rows: number) => Math.max(1, Math.ceil(rows / ROWS_A_SLIDE));

/** The rows on a slide. Slides are about equally full, and start over when they run out. */
export function slideOf<T>(rows: T[], slide: number) {
  const slides = slidesFor(rows.length);
  const size = Math.ceil(rows.length / slides);
  return rows.slice((slide % slides) * size, ((slide % slides) + 1) * size);
}
