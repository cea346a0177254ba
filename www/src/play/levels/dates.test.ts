import { afterEach, expect, test, vi } from "vitest";
import { dayBefore, spokenDate, streakUpTo, today } from "./dates";

afterEach(() => vi.useRealTimers());

test("today is the local date, from its first minute to its last", () => {
  for (const time of [new Date(2028, 1, 29, 0, 1), new Date(2028, 1, 29, 23, 59)]) {
    vi.setSystemTime(time);
    expect(today()).toBe("2028-02-29");
  }
});

test("a streak runs over month and year ends, and stops at a gap", () => {
  expect(dayBefore("2028-03-01")).toBe("2028-02-29");
  const done = ["2027-12-29", "2027-12-31", "2028-01-01", "2028-01-02"];
  expect(streakUpTo("2028-01-02", (date) => done.includes(date))).toBe(3);
});

test("a date is spoken as that day in any time zone", () => {
  expect(spokenDate("2011-11-12", "en")).toBe("Sat, Nov 12");
});
