export { commandLanguage } from './language/command-language.ts';
export { readLanguage } from './language/language.ts';
export { languageToolchain } from './toolchain.ts';
