// The squares that watchful monsters see, as the World tells them.
import type { Body, Place, Point } from 'denizen';
import { Color, InstancedMesh, Matrix4, MeshBasicMaterial, PlaneGeometry, type Vector3 } from 'three';
import { colour } from '../../theme';
import type { Game } from '../game';

const MOST_CONES = 24;
const MOST_SQUARES = 6000;

export class Cones extends InstancedMesh {
  private views = new Map<string, { when: string; squares: Point[] }>();

  constructor() {
    const material = new MeshBasicMaterial({ transparent: true, opacity: 0.42, depthWrite: false });
    super(new PlaneGeometry(0.9, 0.9).rotateX(-Math.PI / 2), material, MOST_SQUARES);
    this.frustumCulled = false;
    this.setColorAt(0, new Color());
  }

  /** For when doors, lights or rules have changed. */
  forget(): void {
    this.views.clear();
  }

  /** Those of calm monsters with a cone, and of the selected one. They redden with suspicion. */
  update(game: Game, bodies: Body[], selected: string | undefined, locate: (place: Place) => Vector3 | undefined): void {
    const isWatching = ({ id, quarry, threat }: Body): boolean => id === selected || (!quarry && !threat && game.hasCone(id));
    const watchers = bodies.filter((body) => body.role === 'monster' && body.state !== 'dead' && isWatching(body));
    const [matrix, alarm, old] = [new Matrix4(), new Color(colour('danger')), this.views];
    this.views = new Map();
    this.count = 0;
    for (const { id, at, facing, state, asleep, suspicion } of watchers.slice(0, MOST_CONES)) {
      const when = String([at, facing, state, asleep, game.hasTorch && game.party.at]);
      const known = old.get(id);
      const view = known?.when === when ? known : { when, squares: game.world.view(id) };
      this.views.set(id, view);
      const ink = new Color(colour('cone')).lerp(alarm, suspicion);
      for (const square of view.squares) {
        const middle = locate([at[0], ...square]);
        if (!middle || this.count === MOST_SQUARES) continue;
        this.setColorAt(this.count, ink);
        this.setMatrixAt(this.count++, matrix.setPosition(middle));
      }
    }
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
