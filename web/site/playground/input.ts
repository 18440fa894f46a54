// The keys and the pointer.
import type { Point } from 'denizen';
import { isTyping, releaseClickedControl } from '../focus';
import { SPEEDS, type Session } from './session';

/** On the screen. By position, so that they make a cross on any keyboard. */
const DIRECTIONS: Record<string, Point> = {
  ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0],
  KeyW: [0, -1], KeyA: [-1, 0], KeyS: [0, 1], KeyD: [1, 0],
};
/** Pixels that a click may slip before it is a drag. */
const SLIP = 6;

/** For one who came by Tab, a slider keeps its arrows, and a control keeps Space. */
function isForControl(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.key === ' ' && target.matches('button, input, summary')) return true;
  return isTyping(event) || (event.key.startsWith('Arrow') && target.matches('input'));
}

/** Gives what to call in every frame. */
export function listen(session: Session, isShown: () => boolean, signal: AbortSignal): () => void {
  const { view } = session;
  const held = new Set<string>();
  const shortcuts: Record<string, () => void> = {
    ' ': () => (session.paused = !session.paused),
    '.': () => session.nudge(),
    e: () => session.takeNearestWay(),
    n: () => session.shout(),
    l: () => session.toggleTorch(),
    r: () => session.rest(),
    o: () => view.setOverview(!view.isOverview),
    escape: () => session.choose(undefined),
    ...Object.fromEntries(SPEEDS.map((speed, i) => [i + 1, () => (session.speed = speed)])),
  };

  const steer = (): void => {
    const total = (axis: number): number => Math.sign([...held].reduce((sum, code) => sum + DIRECTIONS[code][axis], 0));
    let [dx, dy] = [total(0), total(1)];
    if (dx === 0 && dy === 0) return;
    const { x, y } = view.camera.toward;
    for (let turns = (Math.round(Math.atan2(x, y) / (Math.PI / 2)) + 4) % 4; turns > 0; turns--) [dx, dy] = [dy, -dx];
    view.watch();
    session.game.step([dx, dy]);
  };

  addEventListener('keydown', (event) => {
    if (!isShown() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = shortcuts[event.key.toLowerCase()];
    if (!shortcut && !(event.code in DIRECTIONS)) return;
    if (!releaseClickedControl(event) && isForControl(event)) return;
    if (event.code in DIRECTIONS) {
      held.add(event.code);
      steer();
    } else shortcut();
    event.preventDefault();
  }, { signal });
  addEventListener('keyup', (event) => held.delete(event.code), { signal });
  addEventListener('blur', () => held.clear(), { signal });

  let press: PointerEvent | undefined;
  view.canvas.onpointerdown = (event) => (press = event.isPrimary && event.button === 0 ? event : undefined);
  view.canvas.onpointermove = (event) => {
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLIP) press = undefined;
    if (event.buttons) return;
    const hit = view.pick(event.clientX, event.clientY);
    view.canvas.style.cursor = !hit ? 'grab' : 'place' in hit ? 'crosshair' : 'pointer';
  };
  view.canvas.onpointerup = (event) => {
    if (press) session.choose(view.pick(event.clientX, event.clientY));
    press = undefined;
  };
  return steer;
}
