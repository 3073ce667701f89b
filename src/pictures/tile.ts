import { BLANK } from '../puzzle/board.js';
import { type Box, createPen, drawText, encodePng, fillBox, inset, type Pen } from './canvas.js';
import { COLOURS } from './palette.js';

/** Besides its colour, a tile at home is underlined, and a moved one is dark on light in a ring. */
export const TILE_LOOKS = {
  away: { face: COLOURS.blue, edge: COLOURS.blueEdge, number: COLOURS.white },
  home: { face: COLOURS.green, edge: COLOURS.greenEdge, number: COLOURS.white },
  moved: { face: COLOURS.amber, edge: COLOURS.amberEdge, number: COLOURS.ink },
} as const;
export type TileLook = keyof typeof TILE_LOOKS;

export function drawTile(pen: Pen, cell: Box, tile: number, look: TileLook): void {
  const { face, edge, number } = TILE_LOOKS[look];
  const side = cell.width;
  const radius = side * 0.14;
  const body = inset(cell, Math.round(side * 0.04));
  const top = { ...body, height: body.height - Math.round(side * 0.05) };
  const [x, y] = [top.x + top.width / 2, top.y + top.height / 2];
  fillBox(pen, body, radius, edge);
  fillBox(pen, top, radius, face);
  if (look === 'moved') {
    fillBox(pen, inset(top, side * 0.04), radius * 0.75, number);
    fillBox(pen, inset(top, side * 0.07), radius * 0.55, face);
  }
  if (look === 'home') {
    const bar = {
      x: x - side * 0.14,
      y: y + side * 0.26,
      width: side * 0.28,
      height: side * 0.045,
    };
    fillBox(pen, bar, side * 0.02, number);
  }
  drawText(pen, String(tile), x, y, { size: side * 0.48, colour: number });
}

const EMOJI_SIDE = 128;

/** An emoji shows at about 22 pixels, so its number fills it. */
export function drawEmojiTile(tile: number, moved: boolean): Uint8Array {
  const pen = createPen(EMOJI_SIDE, EMOJI_SIDE);
  const body = inset({ x: 0, y: 0, width: EMOJI_SIDE, height: EMOJI_SIDE }, 3);
  if (tile === BLANK) {
    fillBox(pen, body, 20, `${COLOURS.faintInk}55`);
    return encodePng(pen);
  }
  const { face, number } = TILE_LOOKS[moved ? 'moved' : 'away'];
  // The moved tile is round, which shows at any size and to any eye.
  fillBox(pen, moved ? inset(body, -3) : body, moved ? EMOJI_SIDE / 2 : 20, face);
  const size = tile < 10 ? 96 : 82;
  drawText(pen, String(tile), EMOJI_SIDE / 2, EMOJI_SIDE / 2, { size, colour: number });
  return encodePng(pen);
}
