import { detectDirection } from '../../shared/lib/direction';

export function Quotation({ text }: { text: string }) {
  return (
    <blockquote dir={detectDirection(text)} className="border-s-4 border-highlight ps-3 font-serif">
      {text}
    </blockquote>
  );
}
