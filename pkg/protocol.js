/** The time between two reports of a job's progress. */
export const PROGRESS_MS = 50;
