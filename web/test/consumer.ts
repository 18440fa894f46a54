import { Dungeon, simulate, World, type Place } from 'denizen';

using dungeon = Dungeon.parse({ floors: [{ id: 'hall', rows: ['...'] }] });
using world = new World(dungeon, { seed: 1n });
export const climbers: string[] = world.advance(1).flatMap((event) => (event.event === 'climb_start' ? [event.who] : []));
export const places: Place[] = world.bodies().map(({ at }) => at);

// @ts-expect-error A place names its floor.
world.setParty([0, 1, 1]);
// @ts-expect-error A wait has a length.
await simulate({ dungeon: dungeon.toFile(), script: [{ do: 'wait' }] });
