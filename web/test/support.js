import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout. The web stage runs a copy of these tests outside it, on the installed package. */
export const root = process.env.DENIZEN_ROOT ?? fileURLToPath(new URL('../..', import.meta.url));
const program = process.env.DENIZEN_PROGRAM ?? join(root, 'build/denizen');

export const scratch = mkdtempSync(join(tmpdir(), 'denizen-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function native(...args) {
  return execFileSync(program, args.map(String), { cwd: scratch, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

export const lines = (text) => text.trim().split('\n').map((line) => JSON.parse(line));

/** A goblin that fits the ladder, and a spider that does not. */
export const cellar = () => ({
  kinds: { goblin: {}, spider: { size: [2, 2] } },
  floors: [
    { id: 'hall', rows: ['########', '#......#', '#......#', '########'] },
    {
      id: 'cellar',
      rows: ['##########', '#........#', '#........#', '#........#', '##########'],
      monsters: [
        { id: 'goblin', kind: 'goblin', at: [5, 1] },
        { id: 'spider', kind: 'spider', at: [7, 2] },
      ],
    },
  ],
  ways: [{ id: 'ladder', kind: 'ladder', ends: [['hall', 1, 1], ['cellar', 1, 1]] }],
  entrance: ['hall', 6, 2],
});
