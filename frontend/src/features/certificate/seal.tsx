import { useBrand } from '../../shared/ui/brand';

const POINTS = 36;

const EDGE = Array.from({ length: 2 * POINTS }, (_, index) => {
  const angle = (Math.PI * index) / POINTS;
  const radius = index % 2 === 0 ? 49 : 45;
  return `${(50 + radius * Math.sin(angle)).toFixed(2)},${(50 - radius * Math.cos(angle)).toFixed(2)}`;
}).join(' ');

/** The academy's mark, as a rosette. */
export function Seal({ className }: { className: string }) {
  const { icon } = useBrand();
  if (icon) {
    return (
      <svg viewBox="0 0 100 100" aria-hidden className={className}>
        <polygon points={EDGE} className="fill-brand" />
        <circle cx="50" cy="50" r="40" className="fill-surface" />
        <image href={icon} x="24" y="24" width="52" height="52" />
      </svg>
    );
  }

  return (
    <svg viewBox="0 0 100 100" aria-hidden className={className}>
      <polygon points={EDGE} className="fill-brand" />
      <circle cx="50" cy="50" r="40" className="fill-night" />
      <g fill="none" strokeLinecap="round" strokeLinejoin="round">
        <circle
          cx="50"
          cy="50"
          r="35"
          strokeDasharray="0 3.054"
          strokeWidth="1.2"
          className="stroke-on-night-muted"
        />
        <path d="M35 64 50 32l15 32" strokeWidth="6" className="stroke-on-night" />
      </g>
      <circle cx="50" cy="58" r="4.6" className="fill-on-night-accent" />
    </svg>
  );
}
