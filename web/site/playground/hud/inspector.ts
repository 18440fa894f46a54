// What the chosen monster is doing and why, and the packs that are abroad.
import { button } from '../../controls';
import { el, fill } from '../../dom';
import { kindColour } from '../../theme';
import type { Session } from '../session';
import { setText, type Panel } from './text';

export function inspector(session: Session): Panel {
  const [name, measures, doing] = [el('h2'), el('p', { className: 'muted' }), el('p', { className: 'pg-doing' })];
  const facts = el('p', { className: 'muted' });
  const act = (label: string, verb: 'alert' | 'kill' | 'loot'): HTMLButtonElement =>
    button(label, () => session.attempt(() => session.game.world[verb](session.selected ?? '')));
  const [alert, kill, loot] = [act('Alert', 'alert'), act('Kill', 'kill'), act('Loot', 'loot')];
  const element = el(
    'section',
    { className: 'pg-card pg-inspector', ariaLabel: 'Monster' },
    name, measures, doing, facts,
    el('div', {}, alert, kill, loot, button('Close', () => session.choose(undefined), { keys: 'Esc', className: 'quiet' })),
  );
  const update = (): void => {
    const { game } = session;
    const body = game.bodies.find(({ id }) => id === session.selected);
    const index = game.kinds.findIndex(({ id }) => id === body?.kind);
    element.hidden = !body;
    if (!body) return;
    const kind = game.kinds[index];
    const { text, deadline } = game.world.explain(body.id);
    element.style.setProperty('--kind', kindColour(index));
    setText(name, body.id);
    setText(measures, `${kind.id} · ${body.size.join('×')} · ${kind.widthM} m wide, ${kind.heightM} m high`);
    setText(doing, `${text[0].toUpperCase()}${text.slice(1)}.`);
    const notes = [
      body.climb ? `${Math.round(100 * body.climb.progress)}% of the way to ${body.climb.to[0]}` : `On ${body.at[0]} at ${body.at[1]}, ${body.at[2]}`,
      deadline !== null && `${Math.max(0, deadline - game.now).toFixed(1)} s to reach the mouth`,
      body.provoked && 'provoked',
      body.pack && `in pack ${body.pack}`,
    ];
    setText(facts, notes.filter(Boolean).join(' · '));
    alert.hidden = kill.hidden = body.state === 'dead';
    loot.hidden = body.state !== 'dead' || body.looted;
  };
  return { element, update };
}

export function packList(session: Session): Panel {
  const element = el('div', { className: 'pg-packs' });
  let shown: string | undefined;
  const update = (): void => {
    const { game, view } = session;
    const rows = game.packs.flatMap(({ id, members, wanderer, route }) => {
      const bodies = game.bodies.filter((body) => body.pack === id);
      const leader = bodies.find(({ state }) => state !== 'dead') ?? bodies.at(0);
      if (!leader) return [];
      const state = leader.state === 'dead' ? 'dead' : leader.quarry ? 'hunting' : !wanderer ? 'placed' : route.length ? 'roaming' : 'waiting';
      return [{ id, leader: leader.id, floor: leader.at[0], state, count: members.length }];
    });
    const state = JSON.stringify(rows);
    if (state === shown) return;
    shown = state;
    const items = rows.map((row) => {
      const onclick = (): void => {
        session.choose({ body: row.leader });
        view.watch(row.leader);
      };
      return el('button', { className: 'quiet', onclick, data: { state: row.state } },
        el('b', {}, row.id), el('span', { className: 'muted' }, `${row.count} on ${row.floor}`), el('span', {}, row.state));
    });
    const wandering = game.packs.some(({ wanderer }) => wanderer);
    fill(element, ...items, !wandering && el('p', { className: 'muted' }, 'Wanderers may come in at each full hour. Rest to let one pass.'));
  };
  return { element, update };
}
