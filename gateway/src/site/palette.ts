import { SHIPPED_COLOR } from '@academy/contracts';
import { type Color, luminance, mix, parseHex, shade, toHex, WHITE } from './color';

const DARK_SURFACE = parseHex('#161624');

/** White text has a contrast of 4.5 on anything up to this. */
const UNDER_WHITE_TEXT = 0.18;
/** A control has a contrast of 3 with the dark surface from this up. */
const OFF_DARK_SURFACE = 0.135;

/** A little darker, unless it is too dark for that to be seen. */
function hovered(color: Color): Color {
  const own = luminance(color);
  return shade(color, own < 0.02 ? { min: own + 0.03 } : { max: own * 0.72 });
}

/** The brand's tokens. Contrast depends on luminance alone, so bounding that keeps any hue legible. */
export function createPalette(hex: string) {
  const chosen = parseHex(hex);
  const light = shade(chosen, { max: UNDER_WHITE_TEXT });
  const dark = shade(chosen, { min: OFF_DARK_SURFACE, max: UNDER_WHITE_TEXT });

  return {
    light: {
      brand: light,
      'brand-hover': hovered(light),
      'brand-ink': shade(chosen, { max: 0.11 }),
      'brand-soft': mix(WHITE, chosen, 0.08),
      night: shade(chosen, { max: 0.018 }),
      'on-night-muted': mix(WHITE, dark, 0.25),
    },
    dark: {
      brand: dark,
      'brand-hover': hovered(dark),
      'brand-ink': mix(WHITE, dark, 0.45),
      'brand-soft': mix(DARK_SURFACE, dark, 0.2),
    },
  };
}

/** The doubled selector outweighs the app's own tokens, whichever sheet comes first. */
function rule(tokens: Record<string, Color>): string {
  const values = Object.entries(tokens).map(([name, color]) => `--color-${name}:${toHex(color)}`);
  return `:root:root{${values.join(';')}}`;
}

export function createBrandStyles(hex: string): string {
  if (hex === SHIPPED_COLOR) return '';
  const { light, dark } = createPalette(hex);
  return `${rule(light)}@media screen and (prefers-color-scheme:dark){${rule(dark)}}`;
}
