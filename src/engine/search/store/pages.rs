//! A list of byte strings, in memory or in one file.
//!
//! A file holds the pages in the order in which threads finished them, then a table of their
//! places, then the place of that table. The table has a checksum for each page, and is itself
//! checked together with the key in the file's name.

use std::borrow::Cow;
use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::folder::{BLOCK_BYTES, WorkDir};
use crate::search::{Budget, Charged, Stop};

/// Where the table begins, and its digest.
const TRAILER: u64 = 8 + 16;

/// One string of bytes, or its place in the file.
#[derive(Serialize, Deserialize)]
pub enum Page {
    Filed {
        offset: u64,
        len: usize,
        checksum: u64,
    },
    #[serde(skip)]
    Held(Box<Charged<Vec<u8>>>),
}

/// Pages that are read by their number.
pub struct PageList {
    pages: Vec<Page>,

    source: Option<PageFile>,
}

/// The file that holds some pages. It is opened for each read, since a deep search has more levels than may be open at once.
struct PageFile {
    folder: Arc<WorkDir>,
    path: PathBuf,
}

/// A hash of `value` that is the same on every run.
pub(super) fn digest(value: impl Hash) -> u128 {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

fn read_at(mut file: &File, offset: u64, len: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; len];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn altered() -> io::Error {
    io::Error::other("it is not as it was written")
}

fn read_table(file: &File, key: u128) -> io::Result<Vec<Page>> {
    let end = file.metadata()?.len().checked_sub(TRAILER).ok_or_else(altered)?;
    let trailer = read_at(file, end, TRAILER as usize)?;
    let (offset, check): ([u8; 8], [u8; 16]) =
        postcard::from_bytes(&trailer).map_err(|_| altered())?;
    let offset = u64::from_le_bytes(offset);
    let table = read_at(file, offset, end.checked_sub(offset).ok_or_else(altered)? as usize)?;
    if digest((key, &table)).to_le_bytes() != check {
        return Err(altered());
    }
    postcard::from_bytes(&table).map_err(|_| altered())
}

impl PageList {
    /// The pages that were filed under this name, if any were.
    pub(super) fn open(
        folder: &Arc<WorkDir>,
        label: &str,
        key: u128,
    ) -> Result<Option<Self>, Stop> {
        let path = folder.path_of(label, key);
        match File::open(&path).and_then(|file| read_table(&file, key)) {
            Ok(pages) => {
                let source = Some(PageFile { folder: folder.clone(), path });
                Ok(Some(Self { pages, source }))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(folder.damaged(&path, error)),
        }
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// A page, exactly as it was written.
    pub fn read(&self, number: usize) -> Result<Cow<'_, [u8]>, Stop> {
        match (&self.pages[number], &self.source) {
            (Page::Held(bytes), _) => Ok(Cow::Borrowed(bytes)),
            (&Page::Filed { offset, len, checksum }, Some(PageFile { folder, path })) => {
                match File::open(path).and_then(|file| read_at(&file, offset, len)) {
                    Ok(bytes) if xxh3_64(&bytes) == checksum => Ok(Cow::Owned(bytes)),
                    Ok(_) => Err(folder.damaged(path, altered())),
                    Err(error) => Err(folder.damaged(path, error)),
                }
            }
            (Page::Filed { .. }, None) => unreachable!("a writer that files pages has a file"),
        }
    }

    /// A page that [`Writer::value`] wrote.
    pub fn value<T: DeserializeOwned>(&self, number: usize) -> Result<T, Stop> {
        postcard::from_bytes(&self.read(number)?).map_err(|_| Stop::Damage)
    }

    /// Frees the disk that they take, once no run can need them again.
    pub fn discard(self) {
        if let Some(PageFile { folder, path }) = self.source {
            // A file that stays only wastes room.
            if let (Ok(metadata), Ok(())) = (fs::metadata(&path), fs::remove_file(&path)) {
                folder.release(metadata.len());
            }
        }
    }
}

/// Pages are hashed by their contents, wherever in a file those lie.
impl Hash for PageList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for page in &self.pages {
            state.write_u64(match page {
                Page::Held(bytes) => xxh3_64(bytes),
                Page::Filed { checksum, .. } => *checksum,
            });
        }
    }
}

/// Takes pages from many threads. By default it keeps them in memory.
#[derive(Default)]
pub struct Writer {
    pending: Option<Mutex<PendingFile>>,
}

/// A file that has no name until it is whole, so that a killed run leaves no part of one.
struct PendingFile {
    file: BufWriter<NamedTempFile>,
    room: DiskSpace,
    path: PathBuf,
    key: u128,
}

/// The disk that a pending file takes, which is given back if it is dropped.
struct DiskSpace {
    folder: Arc<WorkDir>,
    bytes: u64,
}

impl Drop for DiskSpace {
    fn drop(&mut self) {
        self.folder.release(self.bytes);
    }
}

impl PendingFile {
    /// Gives the offset at which `bytes` now stand.
    fn append(&mut self, bytes: &[u8]) -> Result<u64, Stop> {
        let (folder, offset) = (&self.room.folder, self.room.bytes);
        self.room.bytes += bytes.len() as u64;
        let written = folder.take(bytes.len() as u64).and_then(|()| self.file.write_all(bytes));
        written.map(|()| offset).map_err(|error| folder.unwritable(cause(&error)))
    }

    fn finish(mut self, pages: &[Page]) -> Result<PageFile, Stop> {
        let table = serialized(&pages);
        let offset = self.append(&table)?;
        self.append(&serialized(&(
            offset.to_le_bytes(),
            digest((self.key, &table)).to_le_bytes(),
        )))?;
        let Self { file, mut room, path, .. } = self;
        let folder = room.folder.clone();
        let file = file.into_inner().map_err(|error| folder.unwritable(cause(error.error())))?;
        if folder.survives_power_cuts {
            file.as_file().sync_data().map_err(|error| folder.unwritable(cause(&error)))?;
        }
        file.persist(&path).map_err(|error| folder.unwritable(cause(&error.error)))?;
        room.bytes = 0;
        Ok(PageFile { folder, path })
    }
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull => "the disk is full".into(),
        ErrorKind::QuotaExceeded => "the disk quota is used up".into(),
        ErrorKind::FileTooLarge => "a file has reached the largest size allowed".into(),
        _ => error.to_string(),
    }
}

fn serialized(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("numbers and lists of them can be serialised")
}

impl Writer {
    pub(super) fn to_file(folder: &Arc<WorkDir>, label: &str, key: u128) -> Result<Self, Stop> {
        let file = folder.unfinished_file().map_err(|error| folder.unwritable(cause(&error)))?;
        let pending = PendingFile {
            file: BufWriter::with_capacity(BLOCK_BYTES * 2, file),
            room: DiskSpace { folder: folder.clone(), bytes: 0 },
            path: folder.path_of(label, key),
            key,
        };
        Ok(Self { pending: Some(pending.into()) })
    }

    /// Writes a page. One that stays in memory is charged to `budget`.
    pub fn page(&self, bytes: &[u8], budget: &Budget) -> Result<Page, Stop> {
        let Some(pending) = &self.pending else {
            return Ok(Page::Held(Box::new(Charged::adopt(bytes.to_vec(), budget)?)));
        };
        let checksum = xxh3_64(bytes);
        let offset = pending.lock().unwrap_or_else(PoisonError::into_inner).append(bytes)?;
        Ok(Page::Filed { offset, len: bytes.len(), checksum })
    }

    /// Writes a page that holds `value`.
    pub fn value(&self, value: &impl Serialize, budget: &Budget) -> Result<Page, Stop> {
        self.page(&serialized(value), budget)
    }

    /// Numbers the `pages` that it wrote in the order given.
    pub(super) fn finish(self, mut pages: Vec<Page>) -> Result<PageList, Stop> {
        let pending = self
            .pending
            .map(|pending| pending.into_inner().unwrap_or_else(PoisonError::into_inner));
        let source = pending.map(|pending| pending.finish(&pages)).transpose()?;
        pages.shrink_to_fit();
        Ok(PageList { pages, source })
    }
}
