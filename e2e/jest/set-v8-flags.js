import { setFlagsFromString } from 'node:v8';
import { V8_FLAGS } from '../../libs/testing/src/v8-flags.js';

for (const flag of V8_FLAGS) setFlagsFromString(flag);
