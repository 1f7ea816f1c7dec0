//! The folder in which searches keep their levels.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Error, Result, anyhow, bail};
use tempfile::NamedTempFile;

use crate::search::Stop;

/// The bytes of positions that are packed, read and checked as one. Not tuned: they fit the
/// first-level cache. A step from less than this is quicker to take again than to look up.
pub const BLOCK_BYTES: usize = 16 << 10;

/// The empty file that marks a folder as ours, and that a run locks.
const LOCK: &str = "pegstudio.lock";
/// How the name of a whole file ends.
const WHOLE: &str = ".pegwork";
/// How the name of a file ends until it is whole.
const UNFINISHED: &str = ".pegwork-unfinished";

/// A work folder that this run alone may use.
#[derive(Debug)]
pub struct WorkDir {
    path: PathBuf,
    _lock: File,
    bytes: AtomicU64,
    fault: OnceLock<String>,
    /// The bytes of positions in a block.
    pub(super) block_bytes: usize,
    /// The bytes at which the disk counts as full, whatever the system says.
    capacity: u64,
    /// Whether a file is flushed to the disk before it gets its name.
    pub(super) survives_power_cuts: bool,
}

/// Why a folder could not be locked, and what the user can do about it.
pub fn explain_lock_error(error: TryLockError) -> Error {
    match error {
        TryLockError::WouldBlock => {
            anyhow!("another run is using it. Wait for that, or give each run its own folder")
        }
        TryLockError::Error(cause) => anyhow!(
            "its file system cannot lock a file ({cause}), so two runs could spoil each other's \
             work. Give a folder on a local disk"
        ),
    }
}

impl WorkDir {
    /// Makes the folder, or takes one that is empty or that an earlier run has left.
    pub fn open(path: &Path) -> Result<Self> {
        Self::claim(path).with_context(|| format!("cannot work in {}", path.display()))
    }

    fn claim(path: &Path) -> Result<Self> {
        if path.is_file() {
            bail!("it is a file, and not a folder");
        }
        fs::create_dir_all(path)?;
        if let Some(other) = fs::read_dir(path)?.next()
            && !path.join(LOCK).exists()
        {
            bail!(
                "it holds files that are not pegstudio's, such as {:?}. Give a new or empty folder",
                other?.file_name()
            );
        }
        // Windows cannot lock a file that is open only for appending.
        let lock =
            File::options().create(true).truncate(false).write(true).open(path.join(LOCK))?;
        lock.try_lock().map_err(explain_lock_error)?;
        let mut bytes = 0;
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            match entry.file_name().to_str() {
                Some(name) if name.ends_with(UNFINISHED) => fs::remove_file(entry.path())?,
                Some(name) if name.ends_with(WHOLE) => bytes += entry.metadata()?.len(),
                _ => {}
            }
        }
        Ok(Self {
            path: path.into(),
            _lock: lock,
            bytes: bytes.into(),
            fault: OnceLock::new(),
            block_bytes: BLOCK_BYTES,
            capacity: u64::MAX,
            survives_power_cuts: true,
        })
    }

    /// A folder in which small searches make many blocks, on a disk of `capacity` bytes.
    #[cfg(feature = "testing")]
    pub fn cramped(path: &Path, block_bytes: usize, capacity: u64) -> Self {
        Self { block_bytes, capacity, survives_power_cuts: false, ..Self::open(path).unwrap() }
    }

    /// The bytes that the work in the folder takes on the disk.
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// The file and the cause behind the first [`Stop::Disk`] or [`Stop::Damage`].
    pub fn fault(&self) -> Option<&str> {
        self.fault.get().map(String::as_str)
    }

    /// The path of the whole file with this `label` and `key`.
    pub(super) fn path_of(&self, label: &str, key: u128) -> PathBuf {
        self.path.join(format!("{label}-{key:032x}{WHOLE}"))
    }

    /// A file that goes away unless it is given its name.
    pub(super) fn unfinished_file(&self) -> io::Result<NamedTempFile> {
        tempfile::Builder::new().prefix("").suffix(UNFINISHED).tempfile_in(&self.path)
    }

    /// Counts `bytes` that are about to be written.
    pub(super) fn take(&self, bytes: u64) -> io::Result<()> {
        let full = self.bytes.fetch_add(bytes, Relaxed) + bytes > self.capacity;
        if full { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    /// Stops counting `bytes` that have been deleted.
    pub(super) fn release(&self, bytes: u64) {
        self.bytes.fetch_sub(bytes, Relaxed);
    }

    /// Notes why the folder cannot be written to, and gives the reason to stop.
    pub(super) fn unwritable(&self, cause: impl Display) -> Stop {
        self.fault.get_or_init(|| format!("Cannot write to {}: {cause}.", self.path.display()));
        Stop::Disk
    }

    /// Notes why `file` cannot be trusted, and gives the reason to stop.
    pub(super) fn damaged(&self, file: &Path, cause: impl Display) -> Stop {
        self.fault.get_or_init(|| format!("Cannot trust {}: {cause}.", file.display()));
        Stop::Damage
    }
}
