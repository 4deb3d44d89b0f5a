import { CardFields, Heading, Pair, Rows, Text } from './fields';
import { TextForm } from './site-text-form';

export function LandingForm() {
  return (
    <TextForm
      id="landing"
      title="Landing page"
      about="What a visitor sees first. Its figures, curriculum and price follow the course. Open the academy in a private window to see it."
    >
      <Text name="eyebrow" label="Line above the headline" />
      <Pair>
        <Text name="headline" label="Headline" />
        <Text name="highlight" label="Its ending, in colour" optional />
      </Pair>
      <Text name="introduction" label="Introduction" rows={2} />
      <Text name="startLabel" label="First button" />
      <Heading>Why this course</Heading>
      <Text name="claimsTitle" label="Heading" />
      <Rows name="claims" noun="reason" max={12}>
        {(row) => <CardFields row={row} />}
      </Rows>
      <Heading>The end of the page</Heading>
      <Text name="closingTitle" label="Closing heading" />
      <Text name="closingText" label="Closing text" hint="Follows the price." rows={2} />
      <Text name="closingLabel" label="Last button" />
    </TextForm>
  );
}
