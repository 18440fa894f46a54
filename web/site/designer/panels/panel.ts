import { type Child, el, fill, refill } from '../../dom';
import type { Change, Session } from '../session';

const unfolded = new Set<string>();
const stale = new Set<() => void>();
let isPointerDown = false;

/** Never between a press and its release: the button would be replaced, and the click lost. */
function flushSoon(): void {
  setTimeout(() => {
    if (isPointerDown) return;
    for (const render of stale) render();
    stale.clear();
  });
}

addEventListener('pointerdown', ({ target }) => {
  // A list that drops down swallows the release.
  isPointerDown = target instanceof Element && !target.closest('select, .view');
});
for (const type of ['pointerup', 'pointercancel', 'keydown']) {
  addEventListener(type, () => {
    isPointerDown = false;
    flushSoon();
  });
}

/** An element that is built again after these changes, and keeps the keyboard's place in it. */
export function panel(
  session: Session,
  className: string,
  changes: Change[],
  build: () => Child[],
): HTMLElement {
  const element = el('div', { className }, ...build());
  const render = (): void => refill(element, ...build());
  session.subscribe((change) => {
    if (!changes.includes(change)) return;
    stale.add(render);
    flushSoon();
  });
  return element;
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return el('section', { ariaLabel: title }, el('h2', {}, title), ...children);
}

/** What most users can do without. It stays as the user left it, and is built only when open. */
export function fold(title: string, build: () => Child[], isNeeded = false): HTMLElement {
  const content = el('div');
  const summary = el('summary', { ariaLabel: title }, title);
  const details = el('details', { open: isNeeded || unfolded.has(title), role: 'group', ariaLabel: title }, summary, content);
  summary.onclick = () => {
    if (details.open) return void unfolded.delete(title);
    unfolded.add(title);
    fill(content, ...build());
  };
  if (details.open) fill(content, ...build());
  return details;
}

export const row = (...children: Child[]): HTMLElement =>
  el('div', { className: 'row' }, ...children);

export const note = (text: string): HTMLElement => el('p', { className: 'muted' }, text);

/** `closed_door` as people read it. */
export const spaced = (name: string): string => name.replaceAll('_', ' ');
