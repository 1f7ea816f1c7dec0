//! Keeps a search's results in memory, or in a work folder where the next run finds them.
//!
//! A file is named by a hash of the problem, the step that made it and that step's inputs. So a
//! run resumes by taking the same steps again, each of which finds its result, and it can never
//! take up the work of another problem.

pub(crate) mod folder;
mod pages;

use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use folder::{BLOCK_BYTES, WorkDir};
use pages::digest;
pub use pages::{Page, PageList, Writer};

use crate::rules::Problem;
use crate::search::{Budget, Stop};

/// The version of the work files. Raise it when a step's result or the layout of a file changes.
const FORMAT: u32 = 2;

/// Where one search keeps its results: the work folder and a hash that identifies the search, or
/// `None` to keep them in memory.
#[derive(Clone)]
pub struct Store(Option<(Arc<WorkDir>, u128)>);

impl Store {
    /// The store for a search of `problem`. `setting` must hold everything else that the results
    /// depend on, apart from each step's own inputs.
    pub fn new(problem: &Problem, setting: impl Hash, budget: &Budget) -> Self {
        let Problem { board, start, goal, rules } = problem;
        let version = (FORMAT, env!("CARGO_PKG_VERSION"));
        let subject = (version, board.holes(), board.jumps(), start, goal, rules, setting);
        Self(budget.work_dir().map(|folder| (folder.clone(), digest(subject))))
    }

    /// The place for the result of the step called `label` on `inputs`. `bytes` is the unpacked
    /// size of the inputs. A step on less than one block gets no file, since it is quick to repeat.
    pub fn slot(&self, label: &'static str, inputs: impl Hash, bytes: usize) -> ResultSlot {
        let block_bytes = self.0.as_ref().map_or(BLOCK_BYTES, |(folder, _)| folder.block_bytes);
        let small = bytes < block_bytes;
        let file = self.0.as_ref().filter(|_| !small);
        let file = file.map(|(folder, subject)| (folder.clone(), digest((subject, label, inputs))));
        ResultSlot { label, file, small, block_bytes }
    }
}

/// The place for one result.
pub struct ResultSlot {
    label: &'static str,
    file: Option<(Arc<WorkDir>, u128)>,
    /// Whether the step is too quick for its result to be worth packing or filing.
    pub small: bool,
    /// The size in bytes, before packing, of a block of positions that is packed and read as one.
    pub block_bytes: usize,
}

impl ResultSlot {
    /// The place for the result of one `part` of the same step. Its label, "run", means a sorted
    /// list that will be merged with those of the other parts.
    pub fn part(&self, part: impl Hash) -> Self {
        let file = self.file.as_ref().map(|(folder, key)| (folder.clone(), digest((key, part))));
        Self { label: "run", file, ..*self }
    }

    fn filed(&self) -> Result<Option<PageList>, Stop> {
        self.file
            .as_ref()
            .map_or(Ok(None), |(folder, key)| PageList::open(folder, self.label, *key))
    }

    /// The pages that an earlier run left here, or else those that `write` makes.
    pub fn pages(
        &self,
        write: &mut dyn FnMut(&Writer) -> Result<Vec<Page>, Stop>,
    ) -> Result<PageList, Stop> {
        if let Some(pages) = self.filed()? {
            return Ok(pages);
        }
        let writer = match &self.file {
            Some((folder, key)) => Writer::to_file(folder, self.label, *key)?,
            None => Writer::default(),
        };
        let pages = write(&writer)?;
        writer.finish(pages)
    }

    /// The value that an earlier run kept here.
    pub fn recall<T: DeserializeOwned>(&self) -> Result<Option<T>, Stop> {
        self.filed()?.map(|pages| pages.value(0)).transpose()
    }

    /// Saves `value` for a later run. It does nothing if this slot has no file.
    pub fn keep(&self, value: &impl Serialize, budget: &Budget) -> Result<(), Stop> {
        if self.file.is_some() {
            self.pages(&mut |writer| Ok(vec![writer.value(value, budget)?]))?;
        }
        Ok(())
    }
}
