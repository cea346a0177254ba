use super::{Difficulty, Error, Recipe};
use crate::rules::Game;

impl Recipe {
    /// The recipe whose first puzzle is the puzzle of the day, for a date written as `YYYY-MM-DD`.
    /// It has one solution, and grows harder from Monday to Sunday.
    ///
    /// ```
    /// use mayan::{generate::Recipe, rules::Game};
    /// assert_eq!(Recipe::daily("2011-11-12", Game::Mayan)?.seed, 20111112);
    /// assert!(Recipe::daily("2011-02-29", Game::Mayan).is_err());
    /// # Ok::<(), mayan::generate::Error>(())
    /// ```
    pub fn daily(date: &str, game: Game) -> Result<Self, Error> {
        const WEEK: [(usize, Difficulty); 7] = [
            (2, Difficulty::Easy),
            (2, Difficulty::Medium),
            (3, Difficulty::Medium),
            (3, Difficulty::Medium),
            (4, Difficulty::Medium),
            (4, Difficulty::Hard),
            (5, Difficulty::Hard),
        ];
        let date = Date::read(date).ok_or(Error::BadDate)?;
        let (length, difficulty) = WEEK[date.days_since_monday()];
        Ok(Self {
            length: Some(length),
            difficulty: Some(difficulty),
            unique: true,
            seed: (date.year * 10_000 + date.month * 100 + date.day).into(),
            ..Self::new(game)
        })
    }
}

/// A day of the Gregorian calendar.
struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut number = |digits: usize| {
            let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
            parts.next().filter(|part| part.len() == digits).filter(is_number)?.parse().ok()
        };
        let date = Self { year: number(4)?, month: number(2)?, day: number(2)? };
        let is_real = date.year >= 1
            && (1..=12).contains(&date.month)
            && (1..=date.days_in(date.month)).contains(&date.day);
        (is_real && parts.next().is_none()).then_some(date)
    }

    fn days_in(&self, month: u32) -> u32 {
        let every = |years| self.year.is_multiple_of(years);
        match month {
            2 => 28 + u32::from(every(4) && (!every(100) || every(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// The calendar's first day, 0001-01-01, is a Monday.
    fn days_since_monday(&self) -> usize {
        let years = self.year - 1;
        let before_year = 365 * years + years / 4 - years / 100 + years / 400;
        let before_month: u32 = (1..self.month).map(|month| self.days_in(month)).sum();
        ((before_year + before_month + self.day - 1) % 7) as usize
    }
}
