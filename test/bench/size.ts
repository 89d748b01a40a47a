/** The tests set this, to see that each benchmark still runs. Its figures then mean nothing. */
export const SMALL = Boolean(process.env.UNDERHAVEN_SMALL_BENCH);
