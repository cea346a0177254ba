// Days of the calendar, as YYYY-MM-DD. They are counted in UTC, where each has 24 hours.

const DAY_MS = 86_400_000;

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The date on the player's own calendar. */
export function localDate(now = new Date()): string {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function isDate(value: unknown): value is string {
  const time = Date.parse(String(value));
  return !Number.isNaN(time) && dateAt(time) === value;
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

/** The first day of the month that is `months` after a date's. */
export function monthStart(date: string, months = 0): string {
  const day = new Date(date);
  return dateAt(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months, 1));
}

/** The weeks of a date's month, from Monday to Sunday, with the days that fill them up. */
export function weeksOf(date: string): string[][] {
  const [first, next] = [monthStart(date), monthStart(date, 1)];
  const weeks: string[][] = [];
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  for (let monday = addDays(first, -sinceMonday); monday < next; monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(monday, day)));
  }
  return weeks;
}

/** How many days in a row are done, up to today. Until today is over, it does not break the run. */
export function streakOn(today: string, isDone: (date: string) => boolean): number {
  let days = 0;
  const last = isDone(today) ? today : addDays(today, -1);
  for (let day = last; isDone(day); day = addDays(day, -1)) days++;
  return days;
}

/** By default "Fri, Dec 25", or as the language writes it. */
export function spokenDate(
  date: string,
  language: string,
  format: Intl.DateTimeFormatOptions = { weekday: "short", month: "short", day: "numeric" },
): string {
  return new Date(date).toLocaleDateString(language, { ...format, timeZone: "UTC" });
}
