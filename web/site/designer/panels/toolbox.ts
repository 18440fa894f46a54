// The tools, and what they paint or place.
import type { Kind, Terrain } from 'denizen';
import { Plus, Trash2 } from 'lucide';
import { button, field, select, sizeField, textInput } from '../../controls';
import { type Child, el } from '../../dom';
import { kindColour } from '../../theme';
import { swatch } from '../draw/pen';
import { drawTerrainSwatch } from '../draw/terrain';
import { drawMonster, drawWay, WAY_KINDS } from '../draw/things';
import { addKind, freeName, removeKind, renameKind } from '../edits';
import type { Session } from '../session';
import { rectAt } from '../squares';
import { MAX_BODY, PAINTS, TOOL_NAMES, TOOLS } from '../tools';
import { Form } from './form';
import { row, section, spaced } from './panel';

const SWATCH_PX = 22;
const UNIT = rectAt([0, 0]);

export function toolButtons(session: Session): Child[] {
  return TOOL_NAMES.map((tool) => {
    const { label, key, icon } = TOOLS[tool];
    const pressed = tool === session.choices.tool;
    const element = button(label, () => session.choose({ tool }), { icon, keys: key, pressed });
    element.dataset.key = key;
    return element;
  });
}

function choice(
  label: string,
  picture: HTMLElement,
  pressed: boolean,
  choose: () => void,
): HTMLElement {
  const element = button(label, choose, { className: 'quiet', pressed });
  element.prepend(picture);
  return element;
}

const choices = (buttons: HTMLElement[]): HTMLElement =>
  el('div', { className: 'choices' }, ...buttons);

/** Doors and marks have tools of their own. */
export function palette({ terrains, file }: Session): Terrain[] {
  const first = '.#~"|_= ';
  const all = [...terrains.values()];
  const usual = [...first].flatMap((glyph) => all.filter((terrain) => terrain.glyph === glyph));
  return [
    ...usual,
    ...all.filter(({ glyph }) => !first.includes(glyph) && file.legend?.[glyph] !== undefined),
  ];
}

export function chooseTerrain(session: Session, { glyph }: Terrain): void {
  const { tool } = session.choices;
  session.choose({ glyph, tool: PAINTS.includes(tool) ? tool : 'brush' });
}

function terrainSection(session: Session): HTMLElement {
  const { tool, glyph, brush } = session.choices;
  const buttons = palette(session).map((terrain) => {
    const isOwn = session.file.legend?.[terrain.glyph] !== undefined;
    const label = isOwn ? `${terrain.glyph} ${spaced(terrain.name)}` : spaced(terrain.name);
    const picture = swatch(SWATCH_PX, (pen) => drawTerrainSwatch(pen, terrain));
    return choice(label, picture, PAINTS.includes(tool) && terrain.glyph === glyph, () =>
      chooseTerrain(session, terrain),
    );
  });
  const sizes = ['1', '2', '3', '5', '9', '17'].map((side) => [side, `${side} × ${side}`] as const);
  const size = field(
    'Brush size',
    select(sizes, String(brush), (side) => session.choose({ brush: Number(side) })),
  );
  return section('Terrain', choices(buttons), tool === 'brush' && size);
}

function kindSection(session: Session): HTMLElement {
  const { tool } = session.choices;
  const buttons = session.kinds.map((kind, i) => {
    const picture = swatch(SWATCH_PX, (pen) => drawMonster(pen, UNIT, kind, kindColour(i)));
    const pressed = kind.id === session.choices.kind && tool === 'monster';
    return choice(kind.id, picture, pressed, () =>
      session.choose({ kind: kind.id, tool: 'monster' }),
    );
  });
  const add = (): void => {
    const kind = freeName('kind', Object.keys(session.file.kinds ?? {}));
    if (session.edit('Add a kind', (file) => addKind(file, kind)))
      session.choose({ kind, tool: 'monster' });
  };
  return section(
    'Monsters',
    choices([...buttons, button('New kind', add, { icon: Plus, className: 'quiet muted' })]),
  );
}

function waySection(session: Session): HTMLElement {
  const { tool, mouth } = session.choices;
  const buttons = WAY_KINDS.map((wayKind) => {
    const picture = swatch(SWATCH_PX, (pen) => drawWay(pen, UNIT, wayKind));
    const pressed = tool === 'way' && wayKind === session.choices.wayKind;
    return choice(wayKind, picture, pressed, () => session.choose({ wayKind, tool: 'way' }));
  });
  const size = sizeField('Mouth', mouth, MAX_BODY, (mouth) => session.choose({ mouth }));
  return section('Ways', choices(buttons), tool === 'way' && size);
}

export const palettes = (session: Session): Child[] => [
  terrainSection(session),
  kindSection(session),
  waySection(session),
];

export function kindForm(session: Session, kind: Kind): HTMLElement {
  const form = new Form(session, (file) => file.kinds?.[kind.id]);
  const rename = (id: string): void => {
    if (session.edit('Rename a kind', (file) => renameKind(file, kind.id, id)))
      session.choose({ kind: id });
  };
  const remove = (): boolean =>
    session.edit(`Remove ${kind.id}`, (file) => removeKind(file, kind.id));
  const shown = (metres: number): number => Number(metres.toFixed(3));
  return section(
    'Kind',
    field('Name', textInput(kind.id, rename)),
    form.size('Size', 'size'),
    form.number('Width, m', 'width_m', shown(kind.widthM)),
    form.number('Height, m', 'height_m', shown(kind.heightM)),
    form.number('Speed, m/s', 'speed_mps', shown(kind.speedMps)),
    form.number('Sight, m', 'sight_m', shown(kind.sightM)),
    form.flag('Flies', 'flies'),
    form.flag('Boss', 'boss'),
    form.flag('Opens doors', 'opens_doors', true),
    row(button('Remove it and its monsters', remove, { icon: Trash2 })),
  );
}
