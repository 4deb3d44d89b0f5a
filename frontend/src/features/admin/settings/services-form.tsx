import { CardFields, Heading, Pair, Rows, Text } from './fields';
import { TextForm } from './site-text-form';

export function ServicesForm() {
  return (
    <TextForm
      id="services"
      title="Services page"
      about="What you offer besides the course. A part with nothing in it is left out."
    >
      <Text name="headline" label="Headline" />
      <Text name="introduction" label="Introduction" rows={2} />
      <Heading>What we do</Heading>
      <Rows name="services" noun="service" max={12} blank={{ points: [] }}>
        {(row) => (
          <>
            <CardFields row={row} />
            <Rows name={[row, 'points']} noun="point" max={8} blank="">
              {(point) => <Text name={point} label="Text" />}
            </Rows>
          </>
        )}
      </Rows>
      <Heading>In figures</Heading>
      <Rows name="figures" noun="figure" max={8}>
        {(row) => (
          <Pair>
            <Text name={[row, 'value']} label="Value" />
            <Text name={[row, 'label']} label="What it counts" />
          </Pair>
        )}
      </Rows>
      <Heading>Who you work with</Heading>
      <Rows name="team" noun="team member" max={12}>
        {(row) => <CardFields row={row} />}
      </Rows>
      <Heading>Take the next step</Heading>
      <Rows name="actions" noun="step" max={6}>
        {(row) => (
          <>
            <CardFields row={row} />
            <Pair>
              <Text name={[row, 'label']} label="Button" />
              <Text
                name={[row, 'url']}
                label="Link"
                hint="Without one, it writes to support."
                optional
              />
            </Pair>
          </>
        )}
      </Rows>
    </TextForm>
  );
}
