// On a kata's few files, the optimizer costs vitest and TypeScript more than it saves.
// The pair's own code keeps it.
const noOptimizer = '--no-opt';

export const v8Flags = {
  forAll: [
    // What runs only a few times for each save would otherwise stay interpreted.
    '--always-sparkplug',
    // V8 would otherwise spend the pair's pauses on tidying memory, at the battery's cost.
    '--no-memory-reducer',
  ],
  // V8 would otherwise hoard garbage for hundreds of saves.
  forManySaves: [noOptimizer, '--max-semi-space-size=2', '--heap-growing-percent=15'],
  // Each context is garbage after its file. The pair's code runs here, and so keeps the optimizer.
  forContexts: ['--max-semi-space-size=4', '--heap-growing-percent=15'],
  // One save is over before tidying memory would pay.
  forOneSave: [noOptimizer, '--min-semi-space-size=16', '--initial-old-space-size=200'],
} as const;
