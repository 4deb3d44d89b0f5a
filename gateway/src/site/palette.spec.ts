import { SHIPPED_COLOR } from '@academy/contracts';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { parseHex, toHex, luminance } from './color';
import { createPalette, createBrandStyles } from './palette';

const tokensIn = (css) =>
  Object.fromEntries(
    [...css.matchAll(/--color-([\w-]+): ?(#\w{6})/g)].map(([, name, hex]) => [name, hex]),
  );
const parseSchemes = (css) => css.split('@media').map(tokensIn);
const [appLight, appDark] = parseSchemes(readFileSync('frontend/src/styles/tokens.css', 'utf8'));

function contrast(...pair) {
  const [darker, lighter] = pair.map((hex) => luminance(parseHex(hex))).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** What is drawn, the grounds that it is drawn on, and the contrast that WCAG AA asks of it. */
const USES = [
  [['on-brand'], ['brand', 'brand-hover'], 4.5],
  [['brand-ink'], ['canvas', 'surface', 'sunken', 'brand-soft', 'warning-soft'], 4.5],
  [['ink', 'muted'], ['brand-soft'], 4.5],
  [['on-night', 'on-night-muted', 'on-night-accent'], ['night'], 4.5],
  [['brand'], ['canvas', 'surface'], 3],
];

const failuresIn = (tokens) =>
  USES.flatMap(([marks, grounds, least]) =>
    marks.flatMap((mark) =>
      grounds
        .filter((ground) => contrast(tokens[mark], tokens[ground]) < least)
        .map((ground) => `${mark} on ${ground}`),
    ),
  );

it('measures contrast as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54);
  expect(contrast('#0000ff', '#ffffff')).toBeCloseTo(8.59);
});

it('keeps text, links and controls legible in any colour, light and dark', () => {
  const channel = fc.oneof(fc.constantFrom(0, 255), fc.integer({ min: 0, max: 255 }));
  const anyColor = fc.tuple(channel, channel, channel).map(toHex);

  fc.assert(
    fc.property(anyColor, (hex) => {
      const [light, dark] = parseSchemes(createBrandStyles(hex));
      expect(failuresIn({ ...appLight, ...light })).toEqual([]);
      expect(failuresIn({ ...appLight, ...appDark, ...light, ...dark })).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

it('uses a colour as it is if white text can be read on it', () => {
  expect(toHex(createPalette('#0f766e').light.brand)).toBe('#0f766e');
});

it("leaves the app's own tokens alone in the shipped colour", () => {
  expect(appLight.brand).toBe(SHIPPED_COLOR);
  expect(createBrandStyles(SHIPPED_COLOR)).toBe('');
});
