import { PNG } from 'pngjs';

type Colour = readonly [red: number, green: number, blue: number];
type Palette = readonly [sky: Colour, horizon: Colour, land: Colour];

const WIDTH = 160;
const HEIGHT = 120;
const SUN: Colour = [255, 250, 235];

// prettier-ignore
const PALETTES: Palette[] = [
  [[255, 154, 118], [255, 226, 170], [112, 58, 100]],
  [[110, 183, 245], [222, 243, 255], [26, 110, 84]],
  [[84, 74, 168], [246, 168, 190], [36, 32, 84]],
  [[98, 204, 200], [236, 250, 226], [16, 88, 118]],
  [[250, 196, 96], [255, 240, 204], [172, 78, 44]],
  [[166, 160, 240], [250, 228, 246], [72, 70, 156]],
  [[28, 52, 104], [104, 156, 204], [14, 28, 60]],
  [[244, 140, 168], [255, 228, 214], [140, 44, 88]],
];

/** Small PNG landscapes, so that the demo ships no image files. */
export function paintPictures(): Buffer[] {
  return PALETTES.map((palette, variant) => {
    const png = new PNG({ width: WIDTH, height: HEIGHT });
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) {
        png.data.set(colourAt(x, y, palette, variant), (y * WIDTH + x) * 4);
        png.data[(y * WIDTH + x) * 4 + 3] = 255;
      }
    }
    return PNG.sync.write(png, { filterType: 2 });
  });
}

/** A sky, a sun and three ridges, each painted over the last. */
function colourAt(x: number, y: number, [sky, horizon, land]: Palette, variant: number): Colour {
  let colour = mix(sky, horizon, y / (HEIGHT * 0.7));
  colour = mix(colour, SUN, 14 - Math.hypot(x - 45 - ((variant * 29) % 70), y - 38));
  for (let ridge = 1; ridge <= 3; ridge++) {
    const crest = 50 + ridge * 16 + 8 * Math.sin(x / (16 + ridge * 6) + variant * 1.7 + ridge * 2.3);
    if (y > crest) colour = mix(colour, mix(horizon, land, ridge / 3), y - crest);
  }
  return colour;
}

/** Given a distance in pixels as its share, it smooths an edge. */
function mix(from: Colour, to: Colour, share: number): Colour {
  const amount = Math.min(1, Math.max(0, share));
  return [
    from[0] + (to[0] - from[0]) * amount,
    from[1] + (to[1] - from[1]) * amount,
    from[2] + (to[2] - from[2]) * amount,
  ];
}
