import { Text } from './fields';
import { TextForm } from './site-text-form';

export function ContactForm() {
  return (
    <TextForm
      id="contact"
      title="Contact"
      about="Shown on the services page and in the legal texts."
    >
      <Text name="supportEmail" label="Support address" type="email" />
      <Text name="privacyEmail" label="Address for privacy requests" type="email" />
      <Text name="website" label="Website" hint="Starts with https://" optional />
    </TextForm>
  );
}
