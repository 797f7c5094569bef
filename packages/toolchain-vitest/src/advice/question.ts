import type { Settings } from '@kata/constraints';
import type { Files } from '@kata/toolchain';

export interface Question {
  readonly folder: string;
  readonly files: Files;
  /** For a workbench without a tsconfig.json that can be read. */
  readonly compilerOptions: object;
  readonly settings: Settings;
}
