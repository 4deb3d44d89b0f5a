import { transformSync } from '@swc/core';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const guide = ['webhooks', 'events']
  .map((page) => readFileSync(`docs/integrations/${page}.md`, 'utf8'))
  .join('\n');

/** Runs the guide's code block that begins with this file's name, as it stands there. */
export function runExample(name, env) {
  const code = guide.split(/^```\w*\n/m).find((block) => block.split('\n')[0].endsWith(` ${name}`));
  const jsc = { parser: { syntax: 'typescript' }, target: 'es2023' };
  const [program, ...args] = name.endsWith('.py')
    ? ['python3', '-c', code]
    : [process.execPath, '--input-type=module', '-e', transformSync(code, { jsc }).code];

  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env } });
  const closed = once(child, 'close');
  const example = {
    output: '',
    stop() {
      child.kill();
      return closed;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (example.output += text));
  return example;
}
