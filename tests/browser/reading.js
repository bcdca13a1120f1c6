// Reads the game's words off its canvas, by the game's own font.

import { readFileSync } from "node:fs";

/** @typedef {{ x: number, y: number, scale: number, width: number, colours: number[] }} Drawn */

const SPACE = ["..", "..", "..", "..", "..", "..", ".."];

/** The top seven rows of each glyph. @type {Map<string, string[]>} */
const glyphs = new Map([[" ", SPACE]]);
const font = readFileSync(new URL("../../assets/fonts/text.txt", import.meta.url), "utf8");
for (const block of font.split("\n\n").slice(1)) {
  const [names = [], ...rows] = block.split("\n").map((line) => line.trim().split(/ +/));
  names.forEach((name, index) => {
    const glyph = rows.slice(0, 7).map((row) => row[index] ?? "");
    for (const letter of name) glyphs.set(letter, glyph);
  });
}

/**
 * The middle of `words` in physical pixels, wherever they stand in one colour, and that colour.
 * @type {(words: string, drawn: Drawn) => { x: number, y: number, colour?: number } | undefined}
 */
export function find(words, { x, y, scale, width, colours }) {
  const rows = SPACE.map((_, row) =>
    [...words].map((letter) => glyphs.get(letter)?.[row]).join("."),
  );
  const dots = rows.flatMap((row, down) =>
    [...row].map((dot, across) => ({ offset: down * width + across, isInked: dot === "#" })),
  );
  const first = dots.find((dot) => dot.isInked)?.offset ?? 0;
  const corner = colours.findIndex((_, at) =>
    dots.every(({ offset, isInked }) => (colours[at + offset] === colours[at + first]) === isInked),
  );
  if (corner < 0) return undefined;
  const across = (corner % width) + (rows[0]?.length ?? 0) / 2;
  const down = Math.floor(corner / width);
  return { x: x + across * scale, y: y + (down + 3) * scale, colour: colours[corner + first] };
}

/**
 * The mean place of the pixels of one colour, in physical pixels.
 * @type {(colour: number, drawn: Drawn) => { x: number, y: number } | undefined}
 */
export function middleOf(colour, { x, y, scale, width, colours }) {
  const places = colours.flatMap((seen, at) => (seen === colour ? [at] : []));
  if (!places.length) return undefined;
  const mean = (/** @type {(at: number) => number} */ part) =>
    scale * (places.reduce((sum, at) => sum + part(at), 0) / places.length + 0.5);
  return { x: x + mean((at) => at % width), y: y + mean((at) => Math.floor(at / width)) };
}
