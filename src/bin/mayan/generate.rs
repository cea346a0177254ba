//! `mayan generate`.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use mayan::generate::{Difficulty, Generator, Recipe};
use mayan::rules::{Game, Size};
use mayan::solve::Config;

use crate::exit::{Exit, Failure};
use crate::progress::Progress;
use crate::{flags, output};

/// The nodes between two looks at the clock.
const STEP_NODES: u64 = 4096;
/// Without `--time-limit`, the longest wait for one puzzle. The generator's own limit counts
/// attempts, so that a seed gives the same on every machine, and one attempt can take hours.
const MOST_PER_PUZZLE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The length of the shortest solution, 1 to 8
    #[arg(long, value_name = "N", required_unless_present_any = ["difficulty", "daily"])]
    length: Option<usize>,
    /// The difficulty that each puzzle must be rated at
    #[arg(long, value_name = "LEVEL")]
    #[arg(value_parser = flags::one_of(&Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// How many puzzles to make; no two are alike
    #[arg(long, value_name = "K", default_value = "1")]
    count: NonZeroUsize,
    /// The same seed gives the same puzzles [default: at random, and named on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make puzzles with just one shortest solution
    #[arg(long)]
    unique: bool,
    /// Use this game's size and rules
    #[arg(long, value_name = "NAME", value_parser = flags::game(), default_value = "mayan")]
    game: Game,
    /// The number of columns, in place of the game's
    #[arg(long, value_name = "N")]
    width: Option<usize>,
    /// The height, in place of the game's
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// Let a block swap with the one above or below it
    #[arg(long)]
    vertical_swaps: bool,
    /// How many colours [default: to suit the blocks]
    #[arg(long, alias = "colors", value_name = "N")]
    colours: Option<usize>,
    /// About how many blocks [default: to suit the length and the size]
    #[arg(long, value_name = "N")]
    blocks: Option<usize>,
    /// Make the game's puzzle of this day instead
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = [
        "length", "difficulty", "count", "seed", "unique", "width", "rows", "vertical_swaps",
        "colours", "blocks",
    ])]
    daily: Option<String>,
    /// Stop after this long, or never with "inf" [default: after 30 s without a new puzzle]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let failure = |error| Failure::of(&error);
    let recipe = match &args.daily {
        Some(date) => Recipe::daily(date, args.game).map_err(failure)?,
        None => recipe(args)?,
    };
    let mut generator = Generator::new(&recipe, Config::default()).map_err(failure)?;
    if args.seed.is_none() && args.daily.is_none() {
        output::note(format_args!("--seed {} gives the same again", recipe.seed));
    }
    let (started, count) = (Instant::now(), args.count.get());
    let (mut progress, mut made, mut last_made) = (Progress::anywhere(), 0, started);
    while made < count {
        if let Some(result) = generator.advance(STEP_NODES).transpose() {
            progress.clear();
            output::print_json(&result.map_err(failure)?.puzzle);
            (made, last_made) = (made + 1, Instant::now());
        }
        let out_of_time = match args.time_limit {
            Some(limit) => started.elapsed() >= limit,
            None => last_made.elapsed() >= MOST_PER_PUZZLE,
        };
        if out_of_time && made < count {
            progress.clear();
            output::note(format_args!(
                "stopped at the time limit with {made} of {count} puzzles; allow more with \
                 --time-limit, or ask for fewer moves, fewer blocks or more colours"
            ));
            return Ok(Exit::Unfinished);
        }
        progress.update(started.elapsed(), || {
            let now = generator.progress();
            let (attempt, length, target) = (now.attempts, now.length, now.target);
            format!("{made} of {count} made; attempt {attempt} has {length} of {target} moves")
        });
    }
    progress.clear();
    Ok(Exit::Done)
}

fn recipe(args: &Args) -> Result<Recipe, Failure> {
    let mut recipe = Recipe::new(args.game);
    recipe.size = Size::new(
        args.width.unwrap_or(recipe.size.width().into()),
        args.rows.unwrap_or(recipe.size.rows().into()),
    )?;
    recipe.rules.vertical_swaps |= args.vertical_swaps;
    recipe.length = args.length;
    recipe.difficulty = args.difficulty;
    recipe.colours = args.colours;
    recipe.blocks = args.blocks;
    recipe.unique = args.unique;
    // The standard library's hash keys are its one source of randomness.
    recipe.seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    Ok(recipe)
}
