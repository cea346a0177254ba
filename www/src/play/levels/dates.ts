const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Whether a value is a day of the calendar, as YYYY-MM-DD. */
export function isDate(value: unknown): value is string {
  const time = Date.parse(String(value));
  return !Number.isNaN(time) && dateAt(time) === value;
}

/** Days are counted in UTC, where each has 24 hours. */
export function dayBefore(date: string): string {
  return dateAt(Date.parse(date) - DAY_MS);
}

/** How many days in a row, ending on this one, are done. */
export function streakUpTo(date: string, isDone: (date: string) => boolean): number {
  let days = 0;
  for (let day = date; isDone(day); day = dayBefore(day)) days++;
  return days;
}

/** "Fri, Dec 25", or as the language writes it. */
export function spokenDate(date: string, language: string): string {
  const format = { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(language, format);
}
