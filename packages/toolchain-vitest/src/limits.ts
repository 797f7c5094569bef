export const megabytesPerRun = 512;
/** Each takes about 80 MB. Test files beyond these wait for a worker to start. */
export const mostSpares = 8;
