// Jointed models. Each stands on y = 0, faces +z and is about one unit in its largest measure.
import type { Pose } from 'denizen';
import { Color, ConeGeometry, Group, IcosahedronGeometry, Mesh, MeshBasicMaterial } from 'three';
import { MeshLambertMaterial, type BufferGeometry, type Material, type Object3D } from 'three';
import { CUBE, type Triple } from './blocks';

export interface Motion {
  pose: Pose;
  /** Radians of the stride, which go by with the distance covered. */
  stride: number;
  /** Seconds, for what moves on the spot. */
  time: number;
  hunting: boolean;
}

export interface Rig {
  model: Group;
  /** It walks on its belly's side, and so tips up to climb. */
  low: boolean;
  move(motion: Motion): void;
}

export class Palette {
  readonly skin: MeshLambertMaterial;
  readonly dark: MeshLambertMaterial;
  readonly eyes = new MeshBasicMaterial();

  constructor(colour: string) {
    const glowing = (color: Color): MeshLambertMaterial =>
      new MeshLambertMaterial({ color, emissive: color.clone().multiplyScalar(0.3), flatShading: true });
    this.skin = glowing(new Color(colour));
    this.dark = glowing(new Color(colour).multiplyScalar(0.3));
  }
}

const BALL = new IcosahedronGeometry(0.5, 1);
const SPIKE = new ConeGeometry(0.5, 1, 5);
const STEEL = new MeshLambertMaterial({ color: '#dfe5ee', emissive: '#3a3f4a', flatShading: true });
const CLOAK = new MeshLambertMaterial({ color: '#3f6fd6', emissive: '#101f45' });
const FIRE = new MeshBasicMaterial({ color: '#ffe0a0' });

function part(parent: Object3D, shape: BufferGeometry, material: Material, at: Triple, size: Triple): Mesh {
  const mesh = new Mesh(shape, material);
  mesh.position.set(...at);
  mesh.scale.set(...size);
  parent.add(mesh);
  return mesh;
}

function joint(parent: Object3D, at: Triple): Group {
  const group = new Group();
  group.position.set(...at);
  parent.add(group);
  return group;
}

const SIDES = [-1, 1];
const strides = (pose: Pose): boolean => !['stand', 'ride', 'fall', 'dead'].includes(pose);

export function biped(palette: Palette, hero = false): Rig {
  const model = new Group();
  const hips = joint(model, [0, 0.38, 0]);
  const chest = joint(hips, [0, 0, 0]);
  part(chest, CUBE, hero ? palette.skin : palette.dark, [0, 0.17, 0], [0.32, 0.36, 0.2]);
  const head = joint(chest, [0, 0.36, 0]);
  part(head, BALL, hero ? STEEL : palette.skin, [0, 0.13, 0.01], [0.31, 0.3, 0.3]);
  const limb = (parent: Group, at: Triple, material: Material, length: number): [Group, Group] => {
    const upper = joint(parent, at);
    part(upper, CUBE, material, [0, -length / 2, 0], [0.1, length + 0.03, 0.1]);
    const lower = joint(upper, [0, -length, 0]);
    part(lower, CUBE, hero ? STEEL : palette.skin, [0, -length / 2, 0], [0.09, length, 0.1]);
    return [upper, lower];
  };
  const legs = SIDES.map((side) => limb(hips, [0.09 * side, 0, 0], palette.dark, 0.19));
  const arms = SIDES.map((side) => limb(chest, [0.21 * side, 0.31, 0], palette.skin, 0.18));
  const torch = joint(arms[0][1], [0, -0.17, 0]);
  if (hero) {
    part(head, CUBE, palette.dark, [0, 0.14, 0.13], [0.2, 0.05, 0.06]);
    part(head, SPIKE, CLOAK, [0, 0.32, -0.02], [0.1, 0.18, 0.22]);
    part(chest, CUBE, CLOAK, [0, 0.08, -0.14], [0.34, 0.52, 0.04]).rotation.x = 0.15;
    part(torch, CUBE, palette.dark, [0, 0, 0.1], [0.04, 0.04, 0.3]);
    part(torch, BALL, FIRE, [0, 0, 0.3], [0.13, 0.13, 0.2]).name = 'flame';
  } else {
    for (const side of SIDES) {
      part(head, CUBE, palette.eyes, [0.065 * side, 0.15, 0.15], [0.06, 0.045, 0.04]);
      part(head, SPIKE, palette.skin, [0.21 * side, 0.2, 0], [0.1, 0.22, 0.06]).rotation.z = -1.1 * side;
    }
  }

  const move = ({ pose, stride, time, hunting }: Motion): void => {
    const effort = strides(pose) ? 1 : 0;
    const crawl = pose === 'crawl';
    hips.position.y = crawl ? 0.06 : 0.38 + 0.03 * effort * Math.abs(Math.cos(stride)) + 0.006 * Math.sin(time * 2.5);
    hips.rotation.x = crawl ? 1.45 : 0;
    chest.rotation.x = pose === 'ladder' || crawl ? 0 : 0.1 * effort + (hunting ? 0.22 : 0);
    chest.rotation.z = pose === 'ladder' || crawl ? 0.09 * Math.sin(stride) : 0;
    head.rotation.x = crawl ? -0.9 : pose === 'ladder' ? -0.35 : -chest.rotation.x;
    torch.visible = pose !== 'ladder' && !crawl;
    SIDES.forEach((side, i) => {
      const swing = side * Math.sin(stride) * effort;
      const bend = (joints: [Group, Group], upper: number, lower: number, spread = 0): void => {
        joints[0].rotation.set(upper, 0, spread * side);
        joints[1].rotation.x = lower;
      };
      if (pose === 'ladder') {
        // A hand reaches for the next rung as the opposite knee comes up.
        bend(arms[i], -2.15 - 0.65 * swing, -0.55 + 0.5 * swing, 0.3);
        bend(legs[i], -0.85 + 0.7 * swing, 1.05 - 0.8 * swing, 0.18);
      } else if (crawl) {
        bend(arms[i], -2.1 - 0.6 * swing, -0.8 + 0.6 * swing, 0.3);
        bend(legs[i], -0.6 + 0.55 * swing, 0.8 - 0.5 * swing, 0.2);
      } else {
        const lift = pose === 'stair' ? 0.35 : 0;
        const raised = hero && i === 0;
        bend(arms[i], raised ? -0.6 : hunting ? -1.2 - 0.3 * swing : -0.7 * swing, raised ? -0.9 : -0.4, 0.1);
        bend(legs[i], 0.75 * swing - lift, effort * (0.5 + lift + 0.45 * side * Math.cos(stride)));
      }
    });
  };
  return { model, low: false, move };
}

export function quadruped(palette: Palette): Rig {
  const model = new Group();
  const body = joint(model, [0, 0.27, 0]);
  part(body, BALL, palette.skin, [0, 0, -0.05], [0.38, 0.34, 0.66]);
  part(body, SPIKE, palette.skin, [0, 0.03, 0.38], [0.27, 0.36, 0.25]).rotation.x = Math.PI / 2;
  const tail = joint(body, [0, 0, -0.35]);
  part(tail, SPIKE, palette.skin, [0, 0.04, -0.27], [0.07, 0.56, 0.07]).rotation.x = -1.4;
  const legs = SIDES.flatMap((side) => {
    part(body, BALL, palette.dark, [0.13 * side, 0.19, 0.22], [0.15, 0.16, 0.05]);
    part(body, CUBE, palette.eyes, [0.075 * side, 0.1, 0.37], [0.05, 0.05, 0.05]);
    return SIDES.map((end) => {
      const leg = joint(body, [0.15 * side, -0.08, 0.17 * end - 0.04]);
      part(leg, CUBE, palette.dark, [0, -0.1, 0], [0.07, 0.2, 0.08]);
      return { leg, phase: side * end };
    });
  });
  const move = ({ pose, stride, time }: Motion): void => {
    const swing = strides(pose) ? Math.sin(stride) : 0;
    for (const { leg, phase } of legs) leg.rotation.x = 0.9 * swing * phase;
    body.rotation.y = 0.12 * swing;
    tail.rotation.y = 0.5 * Math.sin(time * 3) - 0.4 * swing;
  };
  return { model, low: true, move };
}

export function arachnid(palette: Palette): Rig {
  const model = new Group();
  const body = joint(model, [0, 0.2, 0]);
  part(body, BALL, palette.dark, [0, 0.08, -0.2], [0.42, 0.36, 0.5]);
  part(body, BALL, palette.skin, [0, 0.19, -0.2], [0.17, 0.17, 0.36]);
  part(body, BALL, palette.skin, [0, 0, 0.12], [0.28, 0.2, 0.3]);
  const legs = SIDES.flatMap((side) => {
    part(body, BALL, palette.eyes, [0.045 * side, 0.05, 0.25], [0.055, 0.055, 0.055]);
    part(body, BALL, palette.eyes, [0.095 * side, 0.06, 0.21], [0.035, 0.035, 0.035]);
    part(body, SPIKE, STEEL, [0.045 * side, -0.08, 0.27], [0.04, 0.12, 0.04]).rotation.x = 2.8;
    return [0, 1, 2, 3].map((i) => {
      const hip = joint(body, [0.09 * side, 0, 0.18 - 0.055 * i]);
      part(hip, CUBE, palette.skin, [0.14 * side, 0, 0], [0.28, 0.04, 0.04]);
      const knee = joint(hip, [0.28 * side, 0, 0]);
      part(knee, SPIKE, palette.dark, [0.21 * side, 0, 0], [0.06, 0.44, 0.06]).rotation.z = (-side * Math.PI) / 2;
      knee.rotation.z = -1.8 * side;
      return { hip, side, i };
    });
  });
  const move = ({ pose, stride, time, hunting }: Motion): void => {
    const effort = strides(pose) ? 1 : 0;
    body.position.y = 0.2 + 0.008 * Math.sin(time * 2);
    for (const { hip, side, i } of legs) {
      const phase = 2 * stride + Math.PI * (i + (side + 1) / 2);
      const threat = hunting && !effort && i === 0 ? 0.55 + 0.15 * Math.sin(time * 6 + side) : 0;
      const lift = 0.65 + threat + 0.25 * effort * Math.max(0, Math.cos(phase));
      hip.rotation.set(0, side * (0.56 * i - 0.9 + 0.22 * effort * Math.sin(phase)), side * lift);
    }
  };
  return { model, low: true, move };
}

export function flyer(palette: Palette): Rig {
  const model = new Group();
  const body = joint(model, [0, 0, 0]);
  part(body, BALL, palette.skin, [0, 0, 0], [0.26, 0.26, 0.4]);
  const wings = SIDES.map((side) => {
    part(body, SPIKE, palette.skin, [0.07 * side, 0.17, 0.1], [0.08, 0.18, 0.06]);
    part(body, CUBE, palette.eyes, [0.055 * side, 0.05, 0.18], [0.05, 0.05, 0.04]);
    const wing = joint(body, [0.08 * side, 0.03, 0]);
    part(wing, SPIKE, palette.skin, [0.3 * side, 0, 0], [0.03, 0.62, 0.5]).rotation.z = (-side * Math.PI) / 2;
    return wing;
  });
  const move = ({ pose, time }: Motion): void => {
    const beat = pose === 'dead' ? 0 : Math.sin(time * 13 + 0.6);
    body.position.y = pose === 'dead' ? 0.1 : 0.95 - 0.05 * beat;
    wings.forEach((wing, i) => (wing.rotation.z = 0.7 * SIDES[i] * beat));
  };
  return { model, low: true, move };
}
