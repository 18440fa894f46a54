// The last few events, in words.
import type { WayKind, WorldEvent } from 'denizen';
import { el } from '../../dom';
import type { Game } from '../game';
import { clockText, words } from './text';

const LINES = 40;
const ENTERS: Partial<Record<WayKind, string>> = { pit: 'drops', portal: 'steps', lift: 'steps' };

function sentence(event: WorldEvent, game: Game): string | undefined {
  switch (event.event) {
    case 'party_crossed':
      return event.way && event.from === event.to ? `The party comes out of ${event.way}.` : `The party reaches ${event.to}.`;
    case 'noticed':
      return event.quarry ? `${event.who} hunts ${event.quarry}.` : `${event.who} is on the hunt.`;
    case 'suspicious':
      return `${event.who} turns to look at ${event.quarry ?? 'the party'}.`;
    case 'calmed':
      return `${event.who} calms down.`;
    case 'fleeing':
      return `${event.who} flees from ${event.threat ?? 'the party'}.`;
    case 'cornered':
      return `${event.who} is cornered.`;
    case 'gave_up':
      return `${event.who} gives up.`;
    case 'home':
      return `${event.who} is home again.`;
    case 'climb_start':
      return `${event.who} ${ENTERS[game.way(event.way)?.kind ?? 'ladder'] ?? 'climbs'} into ${event.way}.`;
    case 'climb_end':
      return `${event.who} comes out on ${event.to}.`;
    case 'stayed_behind':
      return `${event.who} stays behind${event.way ? ` at ${event.way}` : ''}: ${words(event.refusal)}.`;
    case 'pack_spawned':
      return `A pack comes in on ${event.floor}: ${event.members.map(({ kind }) => kind).join(', ')}.`;
    case 'pack_cleared':
      return `${event.pack} is cleared away.`;
    case 'arrived':
      return event.who === game.partyId && event.status !== 'reached' ? 'The party can get no nearer.' : undefined;
    default:
      return undefined;
  }
}

export class Story {
  readonly element = el('div', { className: 'pg-story', role: 'log', ariaLabel: 'Events' });
  private game: Game | undefined;

  follow(game: Game): void {
    this.game = game;
    this.element.replaceChildren();
    game.listen((events) => {
      for (const event of events) {
        const text = sentence(event, game);
        if (text) this.tell(text, event.t, event.event);
      }
    });
  }

  tell(text: string, time = this.game?.now ?? 0, event = ''): void {
    this.element.append(el('p', { data: { event } }, el('time', {}, clockText(time)), el('span', {}, text)));
    if (this.element.childElementCount > LINES) this.element.firstElementChild?.remove();
  }
}
