import { isStep, type SlideKind, type Slot } from '@kata/retreat';

export const slideNames: Readonly<Record<SlideKind, string>> = {
  welcome: 'Welcome',
  tdd: 'TDD',
  design: 'Simple design',
  problem: 'The problem',
  rules: 'The rules',
  limits: 'Limits',
  groups: 'Groups',
  build: 'Build',
  delete: 'Delete',
  retrospective: 'Retrospective',
  break: 'Break',
  lunch: 'Lunch',
  closing: 'Closing circle',
};

export const describeSlide = ({ kind, round }: { kind: SlideKind; round: number }): string =>
  isStep(kind) ? `Round ${round}: ${slideNames[kind]}` : slideNames[kind];

export const describeSlot = ({ kind, round }: { kind: Slot['kind']; round?: number }): string =>
  kind === 'round' ? `Round ${round ?? ''}` : kind === 'end' ? 'End' : slideNames[kind];
