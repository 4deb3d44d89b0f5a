/** Stops things in the reverse of the order in which they started. */
export class Shutdown {
  private readonly steps: (() => unknown)[] = [];

  /** If `start` fails, whatever it had started is stopped. */
  static async onFailure<T>(start: (shutdown: Shutdown) => Promise<T>): Promise<T> {
    const shutdown = new Shutdown();
    try {
      return await start(shutdown);
    } catch (error) {
      await shutdown.run().catch(() => undefined);
      throw error;
    }
  }

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  /** Runs every step, even after one fails, and then throws the first failure. */
  async run(): Promise<void> {
    const failures: unknown[] = [];
    for (const step of this.steps.splice(0).reverse()) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
