import { hashText } from '../lib/hash';

/** Each is a dark ground and three colours that go on it. Like a picture, they ignore the theme. */
const PALETTES = [
  ['#312e81', '#6366f1', '#a5b4fc', '#fcd34d'],
  ['#134e4a', '#14a394', '#99f6e4', '#fde68a'],
  ['#7c2d12', '#ea7a3c', '#fed7aa', '#fbbf24'],
  ['#581c5f', '#c05fc4', '#f5d0fe', '#fda4af'],
  ['#0c4a6e', '#2b9bd6', '#bae6fd', '#fdba74'],
  ['#2f4a1c', '#74a13c', '#d9f0b0', '#fef3c7'],
  ['#7f1d3a', '#e05a78', '#fecdd3', '#fde68a'],
  ['#27324a', '#64789c', '#cbd5e1', '#5eead4'],
];

/** In a square of 2 by 2 around its centre: a quarter, a half, a leaf, a dot and an arch. */
const SHAPES = [
  'M-1-1H1A2 2 0 0 1-1 1Z',
  'M-1-1A1 1 0 0 0 1-1Z',
  'M-1-1A2 2 0 0 1 1 1A2 2 0 0 1-1-1Z',
  'M-.6 0A.6 .6 0 1 0 .6 0A.6 .6 0 1 0-.6 0Z',
  'M-1 1V0A1 1 0 0 1 1 0V1Z',
];

const COLUMNS = 4;
const ROWS = 2;

interface Props {
  /** Pictures with the same one share their colours. */
  family: string;
  /** Decides the pattern. */
  name: string;
}

/** A pattern of tiles, which suits any subject. It fills its parent. */
export function GeneratedArtwork({ family, name }: Props) {
  const [ground, ...colours] = PALETTES[hashText(family) % PALETTES.length] ?? [];

  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${2 * COLUMNS} ${2 * ROWS}`}
      preserveAspectRatio="xMidYMid slice"
      className="absolute size-full"
    >
      <rect width="100%" height="100%" fill={ground} />
      {Array.from({ length: COLUMNS * ROWS }, (_, tile) => {
        const pick = (what: string, count: number) => hashText(`${tile} ${what} ${name}`) % count;
        const [x, y] = [2 * (tile % COLUMNS) + 1, 2 * Math.floor(tile / COLUMNS) + 1];
        return (
          <path
            key={tile}
            d={SHAPES[pick('shape', SHAPES.length)]}
            // The first colour is the quietest, so it is used most.
            fill={colours[Math.max(0, pick('colour', 5) - 2)]}
            transform={`translate(${x} ${y}) rotate(${90 * pick('turn', 4)})`}
          />
        );
      })}
    </svg>
  );
}
