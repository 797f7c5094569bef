export { javascriptToolchain } from './toolchain.ts';
