//! A stronger bound for five columns, which joins the columns' costs to the rows' order.
//!
//! The column-count bound lets each colour take its cheapest shape, and even another one in each
//! lane. A *plan* gives each colour one shape in one place, and an order in which [`rows`](super::rows)
//! has room for them. Every answer follows some plan and pays at least that plan's shifts, so a
//! position fails if the moves left can pay for no plan.

use super::distance::{Lanes, MOVE, prices};
use super::rows::{COLUMN, CROSSES, Needs, ROW, capacity};
use super::{Distances, Prebuilt};
use crate::solve::bits::{Layout, Position, Setup};

const WIDTH: u8 = 5;
const CACHE_BITS: u32 = 11;
/// The crosses differ only in their rows, so they cost the same.
const KINDS: [u8; 3] = [ROW, COLUMN, CROSSES];

/// A place in which a colour of three to five blocks could clear.
#[derive(Clone, Copy)]
struct Target {
    /// What getting there costs beyond the column-count bound.
    extra: Lanes,
    shapes: u8,
}

/// The targets of a colour, which follow from its blocks per column. For more than five blocks, any
/// shape is taken to cost nothing extra.
struct Spread {
    targets: Vec<Target>,
    /// For each set of [`KINDS`], the least extra cost of its targets in each lane.
    least: [Lanes; 8],
}

impl Spread {
    #[inline(always)]
    fn least(&self, shapes: u8) -> Lanes {
        self.least[usize::from(shapes & (ROW | COLUMN) | u8::from(shapes & CROSSES != 0) << 2)]
    }

    /// Lists a colour's targets, but for those that another of the same kind undercuts in every lane.
    #[cold]
    fn new(cells: u64) -> Self {
        let mut distances = Prebuilt::new(WIDTH);
        let (blocks, bound) =
            (cells.count_ones() as usize, distances.lanes(distances.counts(cells)));
        let mut targets: Vec<Target> = Vec::new();
        // A target is a row of some length, with the rest of the blocks in one of its columns.
        let kinds = [(ROW, blocks), (COLUMN, 1), (CROSSES, 3)];
        for &(shapes, length) in &kinds[..if blocks == 5 { 3 } else { 2 }] {
            for start in 0..=usize::from(WIDTH) - length {
                for tower in start..start + length {
                    let wanted = |x: usize| {
                        usize::from((start..start + length).contains(&x))
                            + usize::from(x == tower) * (blocks - length)
                    };
                    let extra = cost(cells, wanted).saturating_sub(bound);
                    if !targets.iter().any(|old| old.shapes == shapes && pays(extra, old.extra)) {
                        targets.retain(|old| old.shapes != shapes || !pays(old.extra, extra));
                        targets.push(Target { extra, shapes });
                    }
                }
            }
        }
        let mut least = [Lanes::splat(u8::MAX); 8];
        for (kinds, least) in least.iter_mut().enumerate() {
            for target in targets.iter().filter(|target| target.shapes & kinds as u8 != 0) {
                *least = least.min(target.extra);
            }
        }
        Self { targets, least }
    }
}

#[inline(always)]
fn pays(slack: Lanes, cost: Lanes) -> bool {
    cost.max(slack) == slack
}

/// What a plan has to know of one colour.
#[derive(Clone, Copy, Default)]
struct Entry {
    cells: u64,
    needs: Needs,
    /// The place of its [`Spread`].
    spread: u16,
    /// The shapes that its rows allow at all.
    shapes: u8,
}

/// Looks for plans, and remembers what it has worked out about each colour.
pub struct Planner {
    cache: Vec<Entry>,
    /// The first stands for all colours of more than five blocks.
    spreads: Vec<Spread>,
    /// The blocks per column that the others stand for.
    counts: Vec<u16>,
    /// The colours of the present position.
    colours: [Entry; 10],
}

/// A plan in the making.
#[derive(Clone, Copy)]
struct Draft {
    /// The colours that have yet to clear, as bits.
    waiting: u32,
    /// The shapes that each colour may still take.
    shapes: [u8; 10],
    room: u64,
    /// What the moves left can pay beyond the least that those shapes cost.
    slack: Lanes,
}

impl Planner {
    #[cold]
    pub fn new() -> Self {
        let mut least = [Lanes::splat(0); 8];
        least[0] = Lanes::splat(u8::MAX);
        Self {
            cache: vec![Entry::default(); 1 << CACHE_BITS],
            spreads: vec![Spread { targets: Vec::new(), least }],
            counts: vec![0],
            colours: Default::default(),
        }
    }

    /// Whether some plan for a position of five columns costs at most `slack` extra.
    #[inline(always)]
    pub fn has_plan<L: Layout>(
        &mut self,
        position: &Position<L>,
        setup: &Setup,
        slack: Lanes,
    ) -> bool {
        let (mut colours, mut count) = ([0; 10], 0);
        for colour in 1..=setup.colours {
            colours[count] = position.cells(colour).into() as u64;
            count += usize::from(colours[count] != 0);
        }
        self.plan(&colours[..count], slack)
    }

    #[inline(never)]
    fn plan(&mut self, colours: &[u64], slack: Lanes) -> bool {
        let waiting = (1 << colours.len()) - 1;
        let mut draft = Draft { waiting, shapes: [0; 10], room: capacity(WIDTH), slack };
        let mut least = Lanes::splat(0);
        for (colour, &cells) in colours.iter().enumerate() {
            let slot = (cells.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS)) as usize;
            if self.cache[slot].cells != cells {
                self.cache[slot] = self.work_out(cells);
            }
            let entry = self.cache[slot];
            let spread = &self.spreads[usize::from(entry.spread)];
            let affordable = KINDS.map(|kind| kind * u8::from(pays(slack, spread.least(kind))));
            let shapes = entry.shapes & (affordable[0] | affordable[1] | affordable[2]);
            (self.colours[colour], draft.shapes[colour]) = (entry, shapes);
            draft.room -= entry.needs.holds;
            least = least.saturating_add(spread.least(shapes));
        }
        draft.slack -= least;
        pays(slack, least) && self.finds_order(draft)
    }

    #[inline(always)]
    fn spread(&self, colour: usize) -> &Spread {
        &self.spreads[usize::from(self.colours[colour].spread)]
    }

    /// Whether the colours that still wait can clear in some order, in shapes that can be paid for.
    fn finds_order(&self, mut draft: Draft) -> bool {
        loop {
            // A colour that has room for its cheapest shapes may as well go now, and make room for
            // others. It keeps the rest of its shapes, which only allows more.
            let (before, mut rest, mut undecided) = (draft.waiting, draft.waiting, 0);
            while rest != 0 {
                let colour = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                let (needs, shapes) = (&self.colours[colour].needs, draft.shapes[colour]);
                let ready = needs.shapes_within(draft.room) & shapes;
                let spread = self.spread(colour);
                let goes = spread.least(ready) == spread.least(shapes);
                draft.waiting ^= u32::from(goes) << colour;
                draft.room += needs.holds * u64::from(goes);
                undecided |= u32::from(ready != 0) << colour;
            }
            if draft.waiting == 0 {
                return self.finds_targets(&draft.shapes, 0, draft.slack);
            } else if draft.waiting != before {
                continue;
            } else if undecided == 0 {
                return false;
            }
            // Either a colour takes one of the shapes that it has room for, or one of the others.
            let colour = undecided.trailing_zeros() as usize;
            let (needs, shapes) = (&self.colours[colour].needs, draft.shapes[colour]);
            let (ready, spread) = (needs.shapes_within(draft.room) & shapes, self.spread(colour));
            let extra = |some| spread.least(some) - spread.least(shapes);
            if pays(draft.slack, extra(ready)) {
                let mut now = draft;
                (now.shapes[colour], now.slack) = (ready, draft.slack - extra(ready));
                (now.waiting, now.room) = (draft.waiting ^ 1 << colour, draft.room + needs.holds);
                if self.finds_order(now) {
                    return true;
                }
            }
            if !pays(draft.slack, extra(shapes ^ ready)) {
                return false;
            }
            (draft.shapes[colour], draft.slack) =
                (shapes ^ ready, draft.slack - extra(shapes ^ ready));
        }
    }

    /// Whether the colours from `first` on can each take one target. So far each lane has had the
    /// target that suits it best.
    fn finds_targets(&self, shapes: &[u8; 10], first: usize, slack: Lanes) -> bool {
        let Some(&own) = shapes.get(first).filter(|&&own| own != 0) else { return true };
        let spread = self.spread(first);
        if spread.targets.is_empty() {
            return self.finds_targets(shapes, first + 1, slack);
        }
        let slack = slack + spread.least(own);
        spread.targets.iter().any(|&Target { extra, shapes: kind }| {
            (kind & own != 0) & pays(slack, extra)
                && self.finds_targets(shapes, first + 1, slack - extra)
        })
    }

    #[inline(never)]
    fn work_out(&mut self, cells: u64) -> Entry {
        let needs = Needs::of(cells, WIDTH);
        let counts = if (3..=5).contains(&cells.count_ones()) {
            Prebuilt::new(WIDTH).counts(cells)
        } else {
            0
        };
        let spread = self.counts.iter().position(|&known| known == counts).unwrap_or_else(|| {
            self.spreads.push(Spread::new(cells));
            self.counts.push(counts);
            self.counts.len() - 1
        });
        Entry { cells, needs, spread: spread as u16, shapes: needs.shapes_within(capacity(WIDTH)) }
    }
}

/// What it costs to shift these cells until each column holds the blocks wanted there.
fn cost(cells: u64, wanted: impl Fn(usize) -> usize) -> Lanes {
    let (mut cost, mut surplus) = (Lanes::splat(0), 0);
    for x in 0..usize::from(WIDTH) - 1 {
        surplus += (cells >> (8 * x) & 0xff).count_ones() as i32 - wanted(x) as i32;
        let rightward = prices(x, WIDTH.into());
        let price = if surplus > 0 { rightward } else { Lanes::splat(MOVE) - rightward };
        (0..surplus.abs()).for_each(|_| cost += price);
    }
    cost
}
