import { TextItem } from './fields';
import { SiteTextForm } from './site-text-form';

export function ContactForm() {
  return (
    <SiteTextForm
      id="contact"
      title="Contact"
      about="Shown on the services page and in the legal texts."
    >
      <TextItem name="supportEmail" label="Support address" type="email" />
      <TextItem name="privacyEmail" label="Address for privacy requests" type="email" />
      <TextItem name="website" label="Website" hint="Starts with https://" optional />
    </SiteTextForm>
  );
}
