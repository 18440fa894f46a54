// Many copies of one shape, drawn in one call.
import { BoxGeometry, Color, Euler, InstancedMesh, Matrix4, Quaternion, Vector3 } from 'three';
import type { BufferGeometry, ColorRepresentation, Material } from 'three';

export type Triple = [number, number, number];

export const CUBE = new BoxGeometry();

export class Blocks {
  private readonly items: { matrix: Matrix4; colour: Color }[] = [];

  /** `at` is the centre, and `turn` is about the vertical unless it is a whole rotation. */
  add(at: Triple, size: Triple, colour: ColorRepresentation, turn: number | Quaternion = 0): void {
    const rotation = typeof turn === 'number' ? new Quaternion().setFromEuler(new Euler(0, turn, 0)) : turn;
    const matrix = new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...size));
    this.items.push({ matrix, colour: new Color(colour) });
  }

  /** A bar from one point to another. */
  span(from: Vector3, to: Vector3, width: number, colour: ColorRepresentation): void {
    const along = to.clone().sub(from);
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.clone().normalize());
    this.add(from.clone().lerp(to, 0.5).toArray(), [width, along.length(), width], colour, turn);
  }

  mesh(material: Material, shape: BufferGeometry = CUBE): InstancedMesh {
    const mesh = new InstancedMesh(shape, material, this.items.length);
    this.items.forEach(({ matrix, colour }, i) => {
      mesh.setMatrixAt(i, matrix);
      mesh.setColorAt(i, colour);
    });
    return mesh;
  }
}

/** From 0 to 1, and always the same for one square. */
export function noise(x: number, y: number, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
