import type { Offer, Site } from '@academy/api-types';
import { useId } from 'react';
import { detectDirection } from '../../shared/lib/direction';
import { fillIn } from './fill-in';

export function Faqs({ offer, site }: { offer: Offer; site: Site }) {
  const titleId = useId();
  const faqs = fillIn(site.faq.questions, (faq) => [faq.question, faq.answer], { offer, site });
  if (faqs.length === 0) return null;

  return (
    <section aria-labelledby={titleId} className="mt-10 sm:mt-14">
      <h2 id={titleId} className="text-2xl">
        Frequently Asked Questions
      </h2>
      <div className="mt-6 grid grid-cols-1 gap-x-12 gap-y-7 md:grid-cols-2">
        {faqs.map(([question, answer], index) => (
          <div key={index}>
            <h3 dir={detectDirection(question)}>{question}</h3>
            <p dir={detectDirection(answer)} className="mt-1.5 whitespace-pre-line text-muted">
              {answer}
            </p>
          </div>
        ))}
      </div>
    </section>
  );
}
