//! Panel Attack's puzzle files: JSON with sets of [stacks](super::stack), in its three versions.
//!
//! ```text
//! 1     {"My set": [["110100", 1]]}
//! 2, 3  {"Puzzle Sets": [{"Set Name": "My set", "Puzzles": [{"Moves": 1, "Stack": "110100"}]}]}
//! ```

use super::error::{excerpt, shorten};
use super::json::{Field, Value};
use super::{Content, Entry, Error, Fault, stack};
use crate::rules::Draft;

const MAX_ENTRIES: usize = 5000;
const MAX_NAME: usize = 200;
/// The game's own sets are named by keys into its translations, which start like this.
const NAME_KEY: &str = "puzzle_set_name_";

/// What the JSON holds, if it is a file, a set or a puzzle of Panel Attack, or a list of those.
pub(super) fn read(root: &Field) -> Option<Result<Content, Error>> {
    let is_set = |field: &Field| field.has("Puzzle Sets") || field.has("Puzzles");
    let is_old_set = |field: &Field| first_item(field).is_some_and(|item| is_pair(&item));
    let first = first_item(root);
    let mut entries = Entries::default();
    let added = if is_puzzle(root) {
        return Some(read_puzzle(root).map(|draft| Content::Board(draft.into())));
    } else if is_set(root) {
        entries.add_set(root, &Name::default())
    } else if first.is_some_and(|first| is_set(&first) || is_puzzle(&first)) {
        match root.items().ok()?.any(|item| is_puzzle(&item)) {
            true => entries.add_puzzles(root, ""),
            false => root.items().ok()?.try_for_each(|set| entries.add_set(&set, &Name::default())),
        }
    } else if !root.has("columns") && root.members().ok()?.any(|(_, set)| is_old_set(&set)) {
        let mut sets = root.members().ok()?;
        sets.try_for_each(|(name, set)| entries.add_puzzles(&set, &shorten(name, MAX_NAME)))
    } else {
        return None;
    };
    Some(added.map(|()| Content::Set(entries.0)))
}

fn first_item<'a>(list: &Field<'a>) -> Option<Field<'a>> {
    list.items().ok()?.next()
}

fn is_puzzle(field: &Field) -> bool {
    field.has("Stack") || is_pair(field)
}

/// Whether it is a puzzle of version 1: a stack and its moves.
fn is_pair(field: &Field) -> bool {
    let Value::List(items) = field.value() else { return false };
    matches!(items[..], [Value::Text(_), Value::Whole(_) | Value::Other(_), ..])
}

fn read_puzzle(puzzle: &Field) -> Result<Draft, Error> {
    if let Value::List(items) = puzzle.value() {
        let [digits, moves, ..] = &items[..] else { return Err(puzzle.expected("[stack, moves]")) };
        let limit = Field::named(moves, "Moves").limit()?;
        return stack::from_digits(Field::named(digits, "Stack").text()?, Some(limit));
    }
    let kind = puzzle.optional("Puzzle Type")?.map_or(Ok("moves"), |kind| kind.text())?;
    if !kind.trim().eq_ignore_ascii_case("moves") {
        return Err(Fault::PuzzleType { found: excerpt(kind) }.into());
    }
    let limit = puzzle.optional("Moves")?.map(|moves| moves.limit()).transpose()?;
    stack::from_digits(puzzle.get("Stack")?.text()?, limit)
}

#[derive(Default)]
struct Entries(Vec<Entry>);

impl Entries {
    fn add_set(&mut self, set: &Field, outer: &Name) -> Result<(), Error> {
        let name = match set.optional("Set Name")?.map(|name| name.text()) {
            Some(Ok(own)) => outer.inner(own),
            _ => outer.clone(),
        };
        if let Some(puzzles) = set.optional("Puzzles")? {
            self.add_puzzles(&puzzles, &name.shown)?;
        }
        if let Some(sets) = set.optional("Puzzle Sets")? {
            sets.items()?.try_for_each(|inner| self.add_set(&inner, &name))?;
        }
        Ok(())
    }

    fn add_puzzles(&mut self, puzzles: &Field, set: &str) -> Result<(), Error> {
        for (number, puzzle) in (1..).zip(puzzles.items()?) {
            if self.0.len() == MAX_ENTRIES {
                return Err(Fault::TooManyPuzzles.into());
            }
            // The set and the number say where it is, and more briefly than its whole path.
            let draft = read_puzzle(&Field::root(puzzle.value()));
            self.0.push(Entry { set: set.into(), number, draft });
        }
        Ok(())
    }
}

#[derive(Clone, Default)]
struct Name<'a> {
    /// As the file has it.
    written: &'a str,
    /// In words, after the names of the sets around it.
    shown: String,
}

impl Name<'_> {
    /// The name of a set inside this one. A key repeats the key of its outer set, which is left
    /// out: `puzzle_set_name_classic_set_1` in `puzzle_set_name_classic` is `Classic / Set 1`.
    fn inner<'a>(&self, written: &'a str) -> Name<'a> {
        let own = match written.strip_prefix(NAME_KEY) {
            Some(key) => {
                let rest = written.strip_prefix(self.written).and_then(|r| r.strip_prefix('_'));
                let mut words = rest.unwrap_or(key).replace('_', " ");
                words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
                words
            }
            None => written.to_owned(),
        };
        let path = if self.shown.is_empty() { own } else { format!("{} / {own}", self.shown) };
        Name { written, shown: shorten(&path, MAX_NAME) }
    }
}
