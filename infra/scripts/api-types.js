// Writes the types of the API's routes, from the OpenAPI document, for the web app's client.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inRoot } from './run.js';

const OUTPUT = inRoot('dist/api-types/index.d.ts');

const document = readFileSync(inRoot('gateway/src/openapi/openapi.json'), 'utf8');
const script = readFileSync(import.meta.filename);
const hash = createHash('sha256').update(document).update(script).digest('hex');
const header = `// Written by \`npm run api-types\`. Do not edit. ${hash}\n`;

const isCurrent = existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(header);
if (!isCurrent) {
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(OUTPUT, header + (await generateTypes()));
}

async function generateTypes() {
  // Loading the compiler takes a second, which is saved when the types are current.
  const { default: ts } = await import('typescript');
  const { default: openapiTS, astToString } = await import('openapi-typescript');

  const nodes = await openapiTS(document, {
    // A field that has a default may be left out of a request.
    defaultNonNullable: false,
    emptyObjectsUnknown: true,
    // Each schema is also exported under its own name.
    rootTypes: true,
    rootTypesNoSchemaPrefix: true,
    rootTypesKeepCasing: true,
    transform: ({ format }) =>
      format === 'binary' ? ts.factory.createTypeReferenceNode('Blob') : undefined,
  });
  return astToString(nodes);
}
