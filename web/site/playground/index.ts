// The playground page: the dungeon in 3-D, with a party to steer and every rule to tune.
import './playground.css';
import './sidebar.css';
import { el, messageOf } from '../dom';
import type { PlaygroundHost } from '../host';
import { chaseBar, clockBar, floorBar, followWindow } from './hud/bars';
import { inspector, packList } from './hud/inspector';
import { rulePanel } from './hud/rules';
import { tags } from './hud/tags';
import { listen } from './input';
import { Session } from './session';

/** After a longer frame, as in a hidden tab, the game does not catch up. */
const LONGEST_FRAME_S = 0.25;

function sidebar(session: Session, packs: HTMLElement): HTMLElement {
  const key = (name: string): HTMLElement => el('kbd', {}, name);
  const section = (title: string, ...children: HTMLElement[]): HTMLElement =>
    el('section', { ariaLabel: title }, el('h2', {}, title), ...children);
  const help = el('p', { className: 'muted' },
    'Click a square or press ', key('WASD'), ' to walk. Click a way or press ', key('E'),
    ' to climb. Click a monster to ask what it is doing. Drag to turn, and scroll to zoom.');
  return el('aside', { className: 'pg-side' },
    el('section', {}, chaseBar(session), help),
    section('Packs', packs),
    section('Rules', el('p', { className: 'muted' }, 'A change works at once, and goes into the file.'), rulePanel(session)));
}

function run(page: HTMLElement, session: Session, signal: AbortSignal): void {
  const { view } = session;
  const packs = packList(session);
  const overlays = [tags, floorBar, followWindow, inspector, clockBar].map((create) => create(session));
  view.canvas.ariaLabel = 'The floors of the dungeon, stacked and cut away';
  const stage = el('div', { className: 'pg-stage' }, view.canvas, session.story.element, ...overlays.map(({ element }) => element));
  page.append(stage, sidebar(session, packs.element));
  // After a click on a button, Space should pause the game and not click it again.
  page.onclick = ({ detail, target }) => detail > 0 && (target as Element).closest('button')?.blur();

  const observer = new ResizeObserver(() => view.resize(stage.clientWidth, stage.clientHeight));
  observer.observe(stage);
  view.resize(stage.clientWidth, stage.clientHeight);
  const steer = listen(session, signal);
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let last: number | undefined;
  const frame = (now: number): void => {
    if (signal.aborted) return;
    const seconds = Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_S);
    last = now;
    session.attempt(() => {
      steer();
      session.tick(seconds);
      view.draw(seconds, session.selected, calm.matches);
      for (const panel of [...overlays, packs]) panel.update();
      requestAnimationFrame(frame);
    });
  };
  frame(performance.now());
  last = undefined;
  signal.addEventListener('abort', () => {
    observer.disconnect();
    session.dispose();
  });
}

export function mountPlayground(root: HTMLElement, host: PlaygroundHost): { unmount(): void } {
  const page = root.appendChild(el('div', { className: 'pg' }));
  const life = new AbortController();
  try {
    run(page, new Session(host), life.signal);
  } catch (error) {
    const notice = el('div', { className: 'pg-notice', role: 'alert' },
      el('h2', {}, 'The playground cannot start'),
      el('p', {}, messageOf(error)),
      el('p', { className: 'muted' }, 'Press ', el('kbd', {}, 'P'), ' to go back to the designer.'));
    page.replaceChildren(notice);
  }
  return {
    unmount() {
      life.abort();
      page.remove();
    },
  };
}
