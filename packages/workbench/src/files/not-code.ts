// What lies in a workbench and is never part of a snapshot, written like the lines of a .gitignore.
import { namedBy } from '@kata/toolchain';

const named = (lines: string): ((path: string) => boolean) => namedBy(lines.split(/\s+/));

export const isEditorSetting = named(`.idea/ .vscode/ .vs/ .zed/ .fleet/ /.run/ /.settings/
  /.project /.classpath *.iml *.code-workspace *.sublime-project *.sublime-workspace`);

/** What a file manager leaves in any folder that it shows. */
export const isFolderNote = named('.DS_Store ._* Thumbs.db desktop.ini');

/** Version control, swap files, backups, and the drafts of editors that save by renaming. */
const holdsOldCode = named(`.git .hg/ .jj/ .svn/ /.history/ .*.sw[a-p] *.kate-swp 4913 \\#*# .#* *~
  *.*.tmp *.*.tmp[.0-9]* *.crswap *___jb_*___ .goutputstream-*`);

export const isNotCode = (path: string): boolean =>
  isEditorSetting(path) || isFolderNote(path) || holdsOldCode(path);
