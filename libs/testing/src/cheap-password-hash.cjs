// Tests register and sign in thousands of times. Loaded before an academy, this makes it hash with
// Argon2's lowest cost. The API suite's cluster runs at the real cost.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- An import cannot be replaced.
const argon2 = require('@node-rs/argon2');

const { hash } = argon2;
argon2.hash = (password, options) => hash(password, { ...options, memoryCost: 8, timeCost: 1 });
