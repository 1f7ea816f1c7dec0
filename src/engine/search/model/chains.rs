//! Whole moves, for searches that count them.

use super::bits::Bits;
use super::tables::{Direction, Images, Tables};
use crate::search::{Budget, Stop};

/// The jumps with which a peg can go on, in one direction of play.
pub struct Chains<'a, B> {
    tables: &'a Tables<B>,
    direction: Direction,
    /// By hole: each jump that takes a peg on from it, and what its three holes must hold.
    onward: Vec<Vec<(usize, B)>>,
    /// By jump: where it leaves its peg.
    landings: Vec<usize>,
}

/// Room for one thread to walk chains in.
pub struct ChainScratch<'a, B> {
    images: Images<'a, B>,
    first: Vec<usize>,
    jumps: Vec<usize>,
    tried: Vec<usize>,
}

impl<'a, B: Bits> Chains<'a, B> {
    pub fn new(tables: &'a Tables<B>, direction: Direction) -> Self {
        let mut onward = vec![Vec::new(); tables.holes];
        for (index, &jump) in tables.jumps.iter().enumerate() {
            let empty = B::pack(crate::rules::Position::lone(jump.to));
            let needed = tables.toggles[index] & (empty ^ tables.full ^ tables.lens(direction));
            onward[direction.ends(jump).0].push((index, needed));
        }
        let landings = tables.jumps.iter().map(|&jump| direction.ends(jump).1).collect();
        Self { tables, direction, onward, landings }
    }

    pub fn walk(&self) -> ChainScratch<'a, B> {
        ChainScratch {
            images: self.tables.images(),
            first: Vec::new(),
            jumps: Vec::new(),
            tried: Vec::new(),
        }
    }

    /// The jumps of a move forwards from `position` to an image of `next`, if there is one.
    pub fn between(
        &self,
        position: B,
        next: B,
        budget: &Budget,
    ) -> Result<Option<Vec<usize>>, Stop> {
        let (mut found, mut state, mut walk) = (None, Ok(()), self.walk());
        for &next in self.tables.images().of(next).all() {
            self.each_move(&mut walk, position, |images, jumps| {
                let here = images.all()[0];
                if here == next {
                    found = Some(jumps.to_vec());
                }
                state = state.and_then(|()| budget.check());
                // Of the holes that are full afterwards, only the last landing can be empty on the way.
                let on_the_way = (next ^ (next & here)).pegs() <= 1 && here.pegs() > next.pegs();
                found.is_none() && state.is_ok() && on_the_way
            });
            if found.is_some() {
                break;
            }
        }
        state.map(|()| found)
    }

    /// Gives `land` the position after each move from `position`, and the move's jumps. `land`
    /// answers whether the move should be taken further.
    #[inline(always)]
    pub fn each_move(
        &self,
        walk: &mut ChainScratch<B>,
        position: B,
        land: impl FnMut(&Images<B>, &[usize]) -> bool,
    ) {
        self.each_chosen_move(walk, position, |_| true, land);
    }

    /// Works as [`Self::each_move`] does, but leaves out a move unless `may_begin` accepts its
    /// first jump.
    #[inline(always)]
    pub fn each_chosen_move(
        &self,
        walk: &mut ChainScratch<B>,
        position: B,
        may_begin: impl Fn(usize) -> bool,
        mut land: impl FnMut(&Images<B>, &[usize]) -> bool,
    ) {
        let ChainScratch { images, first, jumps, tried } = walk;
        images.of(position);
        first.clear();
        self.tables.each_step(
            position,
            self.direction,
            #[inline(always)]
            |jump| first.push(jump),
        );
        for &opening in first.iter() {
            if !may_begin(opening) {
                continue;
            }
            let mut next = Some(opening);
            loop {
                if let Some(jump) = next {
                    images.toggle(jump);
                    jumps.push(jump);
                    tried.push(if land(images, jumps) { 0 } else { usize::MAX });
                }
                let (Some(&last), Some(skip)) = (jumps.last(), tried.last_mut()) else { break };
                let here = images.all()[0];
                let onward = &self.onward[self.landings[last]];
                next = None;
                while next.is_none() && *skip < onward.len() {
                    let (jump, needed) = onward[*skip];
                    next = (here & self.tables.toggles[jump] == needed).then_some(jump);
                    *skip += 1;
                }
                if next.is_none() {
                    images.toggle(last);
                    jumps.pop();
                    tried.pop();
                }
            }
        }
    }
}
