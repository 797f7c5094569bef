// The script that a context evaluates once a test imports fast-check.
export * from 'fast-check';
export { default } from 'fast-check';
