export { BadInput } from './bad-input.ts';
export { decode } from './decode.ts';
export { explain, type ErrorClass } from './explain.ts';
export { serialize, type StoredFormat } from './format.ts';
export { readFolder, readText } from './read-text.ts';
export { readUserFile } from './read-user-file.ts';
export { removeFile, removeTree } from './remove.ts';
export { Store } from './store.ts';
export { whenFree } from './when-free.ts';
