const FORBIDDEN = "permission is denied. Change the permissions, or use another folder";

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space on it",
  EDQUOT: "your quota on the disk is used up. Free some space on it",
  EFBIG: "the file would be too large for this disk. Use another",
  EROFS: "the disk is read-only. Make it writable, or use another folder",
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a file is where its folder would be",
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

/** Why a file could not be used and what to do about it, to follow a colon. It has no closing stop. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? (error as Error).message;
