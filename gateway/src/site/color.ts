export type Color = [red: number, green: number, blue: number];

export const WHITE: Color = [255, 255, 255];
const BLACK: Color = [0, 0, 0];

export const parseHex = (hex: string) =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as Color;

export const toHex = (color: Color) => `#${Buffer.from(color).toString('hex')}`;

/** As WCAG defines it: 0 for black and 1 for white. */
export function luminance([red, green, blue]: Color): number {
  const linear = (value: number) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export const mix = (ground: Color, tint: Color, share: number) =>
  ([0, 1, 2] as const).map((i) => Math.round(ground[i] + (tint[i] - ground[i]) * share)) as Color;

/** The nearest colour of the same hue whose luminance is within these bounds. */
export function shade(color: Color, { min = 0, max = 1 }): Color {
  const own = luminance(color);
  if (own >= min && own <= max) return color;

  const peak = Math.max(...color);
  const vivid = peak === 0 ? WHITE : mix(BLACK, color, 255 / peak);
  const steps = Array.from({ length: 256 }, (_, step) => step / 255);
  const ramp = [
    ...steps.map((share) => mix(BLACK, vivid, share)),
    ...steps.map((share) => mix(vivid, WHITE, share)),
  ];
  return own < min
    ? (ramp.find((each) => luminance(each) >= min) ?? WHITE)
    : (ramp.findLast((each) => luminance(each) <= max) ?? BLACK);
}
