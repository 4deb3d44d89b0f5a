/** A test ends before V8's optimising compilers have repaid the processor time that they take. */
export const V8_FLAGS = [
  // Optimising PGlite's WebAssembly doubles its time.
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
  // Only JavaScript that runs 15 times as long as usual is optimised.
  '--interrupt-budget=1000000',
];
