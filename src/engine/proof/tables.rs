//! Tables in which the checker looks up listed positions.

use super::flaw::Flaw;
use super::limits::CheckLimits;
use super::positions::Positions;
use super::symmetries::LeastImage;
use super::words::PegWords;

/// The positions that are read between two looks at the clock.
const POSITIONS_PER_CHECK: usize = 1 << 16;
/// Seldom do more positions than this share a prefix.
const USUAL_SPAN: usize = 16;

/// For the least image of each position in some lists, the lowest label of a list that has it.
///
/// The table is sorted, and not hashed. The children of neighbours in a sorted list are neighbours
/// too, so most look-ups find their part of the table in the processor's cache.
#[derive(Default)]
pub struct PositionTable<const N: usize, Label> {
    by_pegs: Vec<Shelf<N, Label>>,
}

/// The part of a table that has one number of pegs.
struct Shelf<const N: usize, Label> {
    sorted: Vec<(PegWords<N>, Label)>,
    /// For each value of the first word without its lowest `shift` bits, where its positions begin.
    starts: Vec<u32>,
    shift: u32,
}

impl<const N: usize, Label: Copy + Ord> PositionTable<N, Label> {
    /// The table of `lists`, each of which has a label.
    pub fn new(
        lists: &[(Label, &Positions)],
        least_image: &LeastImage<N>,
        limits: &mut CheckLimits,
    ) -> Result<Self, Flaw> {
        let count: usize = lists.iter().map(|(_, list)| list.count()).sum();
        limits.spend(count * (size_of::<(PegWords<N>, Label)>() + 2 * size_of::<u32>()))?;
        let mut by_pegs: Vec<Vec<(PegWords<N>, Label)>> = Vec::new();
        for &(label, list) in lists {
            for (index, position) in list.words::<N>().enumerate() {
                if index.is_multiple_of(POSITIONS_PER_CHECK) {
                    limits.check()?;
                }
                let pegs = position.count();
                if by_pegs.len() <= pegs {
                    by_pegs.resize(pegs + 1, Vec::new());
                }
                by_pegs[pegs].push((least_image.of(position), label));
            }
        }
        let shelves =
            by_pegs.into_iter().map(|entries| limits.check().map(|()| Shelf::new(entries)));
        Ok(Self { by_pegs: shelves.collect::<Result<_, _>>()? })
    }

    /// The label of the position whose least image is `key`, if it is listed.
    #[inline(always)]
    pub fn label(&self, key: PegWords<N>) -> Option<Label> {
        let Shelf { sorted, starts, shift } = self.by_pegs.get(key.count())?;
        let prefix = usize::try_from(key.0[0] >> shift).ok().filter(|&it| it < starts.len() - 1)?;
        let (first, end) = (starts[prefix] as usize, starts[prefix + 1] as usize);
        let find_in = |near: &[(PegWords<N>, Label)]| {
            near.binary_search_by_key(&key, |&(listed, _)| listed).ok().map(|index| near[index].1)
        };
        // A search of a fixed length has no branch to mispredict, so it is worth some needless steps.
        match sorted[first..].first_chunk::<USUAL_SPAN>() {
            Some(near) if end - first <= USUAL_SPAN => find_in(near),
            _ => find_in(&sorted[first..end]),
        }
    }

    /// Whether the position whose least image is `key` is listed.
    #[inline(always)]
    pub fn has(&self, key: PegWords<N>) -> bool {
        self.label(key).is_some()
    }
}

impl<const N: usize, Label: Copy + Ord> Shelf<N, Label> {
    /// The shelf of these positions. A file has fewer than 2^32 bytes, so their places fit a `u32`.
    fn new(mut sorted: Vec<(PegWords<N>, Label)>) -> Self {
        sorted.sort_unstable();
        sorted.dedup_by_key(|&mut (key, _)| key);
        sorted.shrink_to_fit();
        // The prefixes are one or two for each position.
        let greatest = sorted.last().map_or(0, |(key, _)| key.0[0]);
        let shift =
            (0..63).find(|shift| greatest >> shift <= 2 * sorted.len() as u64).unwrap_or(63);
        let mut starts = vec![0; (greatest >> shift) as usize + 2];
        for (key, _) in &sorted {
            starts[(key.0[0] >> shift) as usize + 1] += 1;
        }
        for prefix in 1..starts.len() {
            starts[prefix] += starts[prefix - 1];
        }
        Self { sorted, starts, shift }
    }
}
