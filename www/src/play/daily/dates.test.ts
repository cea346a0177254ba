import { afterEach, expect, test, vi } from "vitest";
import { addDays, localDate, monthStart, spokenDate, streakOn, weeksOf } from "./dates";

afterEach(() => vi.useRealTimers());

test("today is the local date, from its first minute to its last", () => {
  for (const time of [new Date(2028, 1, 29, 0, 1), new Date(2028, 1, 29, 23, 59)]) {
    vi.setSystemTime(time);
    expect(localDate()).toBe("2028-02-29");
  }
});

test("a streak runs over month and year ends, and stops at a gap", () => {
  expect(addDays("2028-03-01", -1)).toBe("2028-02-29");
  const done = ["2027-12-29", "2027-12-31", "2028-01-01", "2028-01-02"];
  const streaks = ["02", "03", "04"].map((day) =>
    streakOn(`2028-01-${day}`, (date) => done.includes(date)),
  );
  // The third is not over yet, so it breaks nothing.
  expect(streaks).toEqual([3, 3, 0]);
});

test("a month is laid out in whole weeks from Monday", () => {
  expect(monthStart("2027-01-31", -1)).toBe("2026-12-01");
  expect(weeksOf("2027-02-10").map(([monday]) => monday?.slice(5))).toEqual([
    "02-01",
    "02-08",
    "02-15",
    "02-22",
  ]);
  expect(weeksOf("2027-05-31")).toHaveLength(6);
});

test("a date is spoken as that day in any time zone", () => {
  expect(spokenDate("2011-11-12", "en")).toBe("Sat, Nov 12");
});
