import '../../libs/testing/src/cheap-password-hash.cjs';
import { V8_FLAGS } from '@academy/testing/v8-flags';
import { setFlagsFromString } from 'node:v8';

for (const flag of V8_FLAGS) setFlagsFromString(flag);
