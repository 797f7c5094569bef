// A round imports this file by itself, because the rest of the package is slow to load.
export const usualThresholds = { lines: 6, statements: 4, fields: 2, 'file-lines': 50 };
