/** What an editor or a file manager leaves in a folder without the pair doing anything. */
const leftovers = [
  /^(\.idea|\.vscode|\.vs|\.DS_Store|Thumbs\.db|desktop\.ini)$/,
  // What macOS keeps beside each file on a USB stick or a network drive
  /^\._/,
  // Vim and Emacs
  /^(\..*\.sw[a-p]|4913|#.*#|\.#.*|.*~)$/,
  // Saving by rename
  /\.\w+(\.(tmp|crswap)[.\d]*|___jb_\w+___)$/,
];

export const isLeftover = (name: string): boolean =>
  leftovers.some((pattern) => pattern.test(name));
