/** For the Keys dialog, which must not have to load the playground. */
export const PLAYGROUND_KEYS: [keys: string, effect: string][] = [
  ['WASD  Arrows', 'Walk'],
  ['E', 'Take the nearest way'],
  ['N', 'Shout'],
  ['L', 'Light a torch, or put it out'],
  ['R', 'Rest for an hour'],
  ['Space', 'Pause, or go on'],
  ['.', 'Step a quarter of a second'],
  ['1 to 4', 'Choose the speed'],
  ['O', 'All floors'],
  ['Esc', 'Close the card of a monster'],
];
