import type { ScenarioEvent } from './event.js';
import type { ScenarioFile, Seed } from './file.js';
import type { ReadOptions, Source } from './source.js';
import { fetchTools, read } from './wasm.js';

export interface SimulationOptions extends ReadOptions {
  /** In place of the scenario's. */
  seed?: Seed;
  /** Reports each monster's every step too. */
  stepEvents?: boolean;
}

/** Plays a scenario, and gives the events of `denizen simulate --json`. Saves stay in memory. */
export async function simulate(
  scenario: Source<ScenarioFile>,
  options: SimulationOptions = {},
): Promise<ScenarioEvent[]> {
  const { seed, stepEvents } = options;
  await fetchTools();
  const lines = read<string>('simulate', { seed, stepEvents }, scenario, options);
  return lines.split('\n').flatMap((line) => (line ? [JSON.parse(line) as ScenarioEvent] : []));
}
