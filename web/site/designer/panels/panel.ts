import { type Child, el, fill } from '../../dom';
import type { Change, Session } from '../session';

const CONTROLS = 'button, input, select, summary';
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
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(CONTROLS)];
  const render = (): void => {
    const active = document.activeElement as HTMLElement;
    const index = controls().indexOf(active);
    fill(element, ...build());
    if (index < 0) return;
    const all = controls();
    const same = [all.at(index), ...all].find((control) => control?.ariaLabel === active.ariaLabel);
    const next = same ?? all.at(Math.min(index, all.length - 1));
    next?.focus({ preventScroll: true });
    if (next instanceof HTMLInputElement) next.select();
  };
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

export const row = (...children: Child[]): HTMLElement =>
  el('div', { className: 'row' }, ...children);

export const note = (text: string): HTMLElement => el('p', { className: 'muted' }, text);

/** `closed_door` as people read it. */
export const spaced = (name: string): string => name.replaceAll('_', ' ');
