import { PlaceholderHelp, TextItem } from './fields';
import { SiteTextForm } from './site-text-form';

const PLACEHOLDERS = {
  supportEmail: 'The support address',
  privacyEmail: 'The address for privacy requests',
  course: "The course's title",
  price: 'Such as $89',
  guaranteeDays: 'Such as 30',
};

export function LegalForm({ id, title }: { id: 'terms' | 'privacy'; title: string }) {
  const about = (
    <>
      The sample is not legal advice: adapt it to your business and your country.{' '}
      <a href={`/${id}`} target="_blank" rel="noreferrer">
        <span className="text-link">Open the saved page in a new tab</span>
      </a>
    </>
  );

  return (
    <SiteTextForm id={id} title={title} about={about}>
      <PlaceholderHelp placeholders={PLACEHOLDERS} />
      <TextItem name="content" label="Text" hint="Markdown. Start a heading with ##." rows={16} />
    </SiteTextForm>
  );
}
