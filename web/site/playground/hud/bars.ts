// The controls that lie over the picture.
import { Flame, Hourglass, Layers, Megaphone, Moon, Pause, Play, RotateCcw, StepForward } from 'lucide';
import { button, select } from '../../controls';
import { el, revealInParent } from '../../dom';
import { SPEEDS, type Session } from '../session';
import { clockText, setPressed, setText, type Panel } from './text';

export function clockBar(session: Session): Panel {
  const [hour, elapsed] = [el('b'), el('span', { className: 'muted' })];
  const dial = el('i', { className: 'pg-dial' });
  const bare = (icon: typeof Play, keys?: string) => ({ icon, bare: true, keys, className: 'quiet' });
  const pause = button('Pause', () => (session.paused = true), bare(Pause, 'Space'));
  const play = button('Play', () => (session.paused = false), { ...bare(Play, 'Space'), className: 'primary' });
  const speeds = SPEEDS.map((speed, i) =>
    button(`${speed === 0.25 ? '¼' : speed}×`, () => (session.speed = speed), { keys: String(i + 1), className: 'quiet' }),
  );
  const toggleHours = (): void => session.game.world.setClockRunning(!session.game.world.clockRunning);
  const stop = button('Stop the hours', toggleHours, bare(Hourglass));
  const torch = button('Torch', () => session.toggleTorch(), bare(Flame, 'L'));
  torch.hidden = !session.game.file.floors.some(({ dark }) => dark);
  const group = (...children: HTMLElement[]): HTMLElement => el('div', {}, ...children);
  const element = el(
    'div',
    { className: 'pg-card pg-clock', role: 'group', ariaLabel: 'Game clock' },
    group(dial, el('div', { className: 'pg-time' }, hour, elapsed)),
    group(pause, play, button('Step', () => session.nudge(), bare(StepForward, '.')), ...speeds),
    group(
      button('Rest', () => session.rest(), { icon: Moon, keys: 'R', className: 'quiet' }),
      button('Shout', () => session.shout(), { icon: Megaphone, keys: 'N', className: 'quiet' }),
      torch,
      stop,
      button('Start again', () => session.restart(), bare(RotateCcw)),
    ),
  );
  const update = (): void => {
    const { hours, clockRunning } = session.game.world;
    setText(hour, `Hour ${Math.floor(hours)}`);
    setText(elapsed, clockText(session.game.now));
    dial.style.setProperty('--share', (hours % 1).toFixed(2));
    pause.hidden = session.paused;
    play.hidden = !session.paused;
    speeds.forEach((choice, i) => setPressed(choice, SPEEDS[i] === session.speed));
    setPressed(torch, session.game.hasTorch);
    setPressed(stop, !clockRunning);
  };
  return { element, update };
}

export function floorBar(session: Session): Panel {
  const { view } = session;
  const chips = session.game.floors.map(({ id }, index) => {
    const look = (): void => {
      view.lookAt = id === session.game.party.at[0] ? undefined : index;
      view.setOverview(false);
    };
    return button(id, look, { className: 'quiet' });
  });
  const all = button('All floors', () => view.setOverview(!view.isOverview), { icon: Layers, keys: 'O', className: 'quiet' });
  let shown: number | undefined;
  const update = (): void => {
    if (shown !== view.focus) revealInParent(chips[view.focus]);
    shown = view.focus;
    chips.forEach((chip, index) => {
      setPressed(chip, index === view.focus && !view.isOverview);
      chip.classList.toggle('pg-here', session.game.floors[index].id === session.game.party.at[0]);
    });
    setPressed(all, view.isOverview);
  };
  return { element: el('div', { className: 'pg-card pg-floors', role: 'group', ariaLabel: 'Floors' }, ...chips, all), update };
}

export function chaseBar(session: Session): HTMLElement {
  const { bodies } = session.game;
  const ways = session.game.ways.filter(({ closed }) => !closed);
  if (ways.length === 0 || !bodies.some(({ role }) => role === 'monster')) {
    return el('p', { className: 'muted' }, 'Add a monster and an open way in the designer to see a chase between floors.');
  }
  let chosen = (ways.find(({ kind }) => kind === 'ladder') ?? ways[0]).id;
  const choices = ways.map(({ id, kind }) => [id, id.includes(kind) ? id : `${id} (${kind})`] as const);
  const list = select(choices, chosen, (id) => (chosen = id));
  list.ariaLabel = 'Way of the chase';
  const start = button('Watch a chase', () => session.chase(chosen), { icon: Play, className: 'primary' });
  return el('div', { className: 'pg-chase' }, start, list);
}

export function followWindow(session: Session): Panel {
  const [label, left, bar] = [el('span'), el('b'), el('i')];
  const element = el('div', { className: 'pg-card pg-window', role: 'timer', ariaLabel: 'Follow window' }, label, left, bar);
  const update = (): void => {
    const { game } = session;
    const seconds = game.windowLeft();
    // It lingers, to be seen shutting.
    element.hidden = seconds < -2;
    if (element.hidden) return;
    setText(label, `Follow window at ${game.crossing?.way}`);
    setText(left, seconds > 0 ? `${seconds.toFixed(1)} s` : 'shut');
    bar.style.scale = `${seconds > 0 ? seconds / Number(game.rules.follow_window_s) : 0} 1`;
  };
  return { element, update };
}
