// The designer page: its layout and its keys.
import type { DocumentStore } from '../document/store';
import { el, fill } from '../dom';
import { isTyping } from '../focus';
import type { Toasts } from '../shell/toasts';
import './designer.css';
import { Input } from './input';
import { addFloorBelow, floorTabs, overlayButtons, OVERLAYS } from './panels/bars';
import { keepChosenTabInView, statusBar, ZOOM_STEP, zoomButtons } from './panels/bars';
import { findings } from './panels/findings';
import { inspector } from './panels/inspector';
import { panel } from './panels/panel';
import { chooseTerrain, palette, palettes, toolButtons } from './panels/toolbox';
import { Session } from './session';
import { layAutomatically } from './spawn';
import { removeSelected, TOOL_NAMES, TOOLS } from './tools';
import { View } from './view';

export const DESIGNER_KEYS: [keys: string, effect: string][] = [
  ['Arrows', 'Move the cursor; ten squares with Ctrl'],
  ['Enter', 'Use the tool'],
  ['Shift+Arrows', 'Drag with the tool'],
  ['Esc', 'Cancel, or select nothing'],
  ['Delete', 'Remove what is selected'],
  ['[  ]', 'The floor above, or below'],
  ['N', 'Add a floor'],
  ['+  -  0', 'Zoom in, out, or to the whole floor'],
  ['Right drag', 'Pan'],
  ['1 to 9', 'Choose a terrain'],
  ['Alt+Click', 'Take the terrain of a square'],
  ['A', 'Lay spawn points'],
  ['J', 'Turn a thin wall to the next side'],
  ...Object.values(TOOLS).map(({ key, label }): [string, string] => [key, `${label} tool`]),
  ...OVERLAYS.map(({ key, label }): [string, string] => [key, `${label} overlay`]),
];

function actionFor(key: string, session: Session, view: View): (() => void) | undefined {
  const { choices } = session;
  const tool = TOOL_NAMES.find((name) => TOOLS[name].key === key);
  if (tool) return () => session.choose({ tool });
  const overlay = OVERLAYS.find((overlay) => overlay.key === key)?.choice;
  if (overlay) return () => session.choose({ [overlay]: !choices[overlay] });
  const terrain = /^[1-9]$/.test(key) && palette(session).at(Number(key) - 1);
  if (terrain) return () => chooseTerrain(session, terrain);
  const turnEdge = (): void => {
    session.lean = [-session.lean[1], session.lean[0]];
    session.announce('cursor');
  };
  const actions: [string[], () => void][] = [
    [['[', 'PAGEUP'], () => session.choose({ floorIndex: choices.floorIndex - 1 })],
    [[']', 'PAGEDOWN'], () => session.choose({ floorIndex: choices.floorIndex + 1 })],
    [['+', '='], () => view.zoom(ZOOM_STEP)],
    [['-'], () => view.zoom(1 / ZOOM_STEP)],
    [['0'], () => view.fit()],
    [['N'], () => addFloorBelow(session)],
    [['A'], () => layAutomatically(session)],
    [['J'], turnEdge],
    [['DELETE', 'BACKSPACE'], () => removeSelected(session)],
    [['ESCAPE'], () => session.choose({ selection: undefined, firstEnd: undefined })],
  ];
  return actions.find(([keys]) => keys.includes(key))?.[1];
}

export function mountDesigner(root: HTMLElement, store: DocumentStore, toasts: Toasts): void {
  const session = new Session(store, toasts);
  const view = new View(session);
  new Input(session, view);

  const floors = panel(session, 'bar floors', ['choice', 'analysis'], () => floorTabs(session));
  keepChosenTabInView(floors, session);
  fill(
    root,
    el(
      'div',
      { className: 'stage' },
      view.element,
      Object.assign(floors, { role: 'group', ariaLabel: 'Floors' }),
      panel(session, 'bar overlays', ['choice'], () => overlayButtons(session)),
      zoomButtons(view),
    ),
    el(
      'aside',
      { className: 'toolbox', ariaLabel: 'Tools' },
      panel(session, 'tools', ['choice'], () => toolButtons(session)),
      panel(session, 'palettes', ['choice'], () => palettes(session)),
    ),
    statusBar(session),
    el(
      'aside',
      { className: 'details', ariaLabel: 'Details' },
      panel(session, '', ['choice', 'analysis'], () => findings(session, view)),
      panel(session, 'inspector', ['choice'], () => inspector(session, view)),
    ),
  );

  addEventListener('keydown', (event) => {
    if (root.hidden || event.defaultPrevented || isTyping(event)) return;
    // AltGr, which some keyboards need for brackets, comes as Ctrl with Alt.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const action = actionFor(event.key.toUpperCase(), session, view);
    // With nothing else in focus, the arrows go to the floor.
    if (event.target === document.body && event.key.startsWith('Arrow')) view.element.focus();
    if (!action) return;
    event.preventDefault();
    action();
  });
}
