//! Whole moves, for searches that count them.

use super::bits::Bits;
use super::space::{Direction, Images, Space};

/// For each jump, those with which its peg can go on, in one direction of play.
pub struct Chains<'a, B> {
    space: &'a Space<B>,
    direction: Direction,
    /// By jump: each next jump, and what its three holes must hold.
    onward: Vec<Vec<(usize, B)>>,
}

/// Room for one thread to walk chains in.
pub struct Walk<'a, B> {
    images: Images<'a, B>,
    first: Vec<usize>,
    jumps: Vec<usize>,
    tried: Vec<usize>,
}

impl<'a, B: Bits> Chains<'a, B> {
    /// The chains of `space`.
    pub fn new(space: &'a Space<B>, direction: Direction) -> Self {
        let mut starting = vec![Vec::new(); space.holes];
        for (index, &jump) in space.jumps.iter().enumerate() {
            let empty = B::pack(crate::rules::Position::lone(jump.to));
            let needed = space.toggles[index] & (empty ^ space.full ^ space.lens(direction));
            starting[direction.ends(jump).0].push((index, needed));
        }
        let onward =
            space.jumps.iter().map(|&jump| starting[direction.ends(jump).1].clone()).collect();
        Self { space, direction, onward }
    }

    /// Room to walk in.
    pub fn walk(&self) -> Walk<'a, B> {
        Walk {
            images: self.space.images(),
            first: Vec::new(),
            jumps: Vec::new(),
            tried: Vec::new(),
        }
    }

    /// Gives `land` the position after each move from `position`, and the move's jumps. It says
    /// whether the move may go on.
    #[inline(always)]
    pub fn each_move(
        &self,
        walk: &mut Walk<B>,
        position: B,
        mut land: impl FnMut(&Images<B>, &[usize]) -> bool,
    ) {
        let Walk { images, first, jumps, tried } = walk;
        images.of(position);
        first.clear();
        self.space.each_step(
            position,
            self.direction,
            #[inline(always)]
            |jump| first.push(jump),
        );
        for &opening in first.iter() {
            let mut next = Some(opening);
            loop {
                if let Some(jump) = next {
                    images.toggle(jump);
                    jumps.push(jump);
                    tried.push(if land(images, jumps) { 0 } else { usize::MAX });
                }
                let (Some(&last), Some(skip)) = (jumps.last(), tried.last_mut()) else { break };
                let here = images.all()[0];
                let onward = &self.onward[last];
                next = None;
                while next.is_none() && *skip < onward.len() {
                    let (jump, needed) = onward[*skip];
                    next = (here & self.space.toggles[jump] == needed).then_some(jump);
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
