//! Unsaved work, kept on disk so that it outlives a crash.
//!
//! Each studio has a pair of files: `NAME.json` holds the work and is replaced atomically, and
//! `NAME.lock` is locked for as long as the studio runs. The system releases the lock however the
//! process ends, so work whose lock can be taken is an orphan.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::sorting::Arrange;

/// Work kept under another version is left for a program that understands it.
const VERSION: u32 = 1;

/// The work that a crash would lose: the puzzle, its moves and any half-filled form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// What to call the work when offering it back.
    pub title: String,
    pub puzzle: String,
    pub moves: String,
    pub path: Option<PathBuf>,
    /// The puzzle as it was opened or last saved, by which it is found again in its file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<FormState>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_play_mode: bool,
}

/// A form that is half filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormState {
    /// The name of the command that opens the form, and what is typed after it.
    pub command: (String, String),
    pub fields: Vec<String>,
    /// The jumps that had been played, since a form may be about the last of them.
    pub ply: usize,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    #[serde(flatten)]
    snapshot: Snapshot,
}

/// One studio's place in the recovery folder. Dropping it leaves the kept work on disk.
#[derive(Debug)]
pub struct Recovery {
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    kept: Option<Snapshot>,
}

/// Work left by a studio that is no longer running. No other studio sees it while this is held.
#[derive(Debug)]
pub struct Orphan {
    pub snapshot: Snapshot,
    pub saved_at: SystemTime,
    slot: Slot,
}

#[derive(Debug)]
struct Slot {
    data: PathBuf,
    lock: File,
}

impl Recovery {
    /// Keeps work in `folder`, which is made when first needed. With none, nothing is kept.
    pub fn new(folder: Option<PathBuf>) -> Self {
        folder.iter().for_each(|folder| make_private(folder, 0o700));
        Self { folder, slot: None, kept: None }
    }

    /// Replaces this studio's kept work. It costs nothing when that has not changed.
    pub fn keep(&mut self, snapshot: &Snapshot) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        if self.kept.as_ref() == Some(snapshot) {
            return Ok(());
        }
        let failure = || format!("cannot keep unsaved work in {}", folder.display());
        let slot = match &self.slot {
            Some(slot) => slot,
            None => self.slot.insert(Slot::create(folder).with_context(failure)?),
        };
        // JSON cannot hold a path that is not Unicode, and the work matters more than its path.
        let path = snapshot.path.as_ref().and_then(|path| std::path::absolute(path).ok());
        let path = path.filter(|path| path.to_str().is_some());
        let record = Record { version: VERSION, snapshot: Snapshot { path, ..snapshot.clone() } };
        slot.write(folder, &serde_json::to_vec(&record)?).with_context(failure)?;
        self.kept = Some(snapshot.clone());
        Ok(())
    }

    /// Forgets this studio's kept work, because it is saved or the user dropped it.
    pub fn discard(&mut self) {
        self.kept = None;
        if let Some(slot) = self.slot.take() {
            slot.remove();
        }
    }

    /// The work that other studios left behind, newest first.
    pub fn orphans(&self) -> Vec<Orphan> {
        let entries = self.folder.as_ref().and_then(|folder| fs::read_dir(folder).ok());
        let mut orphans: Vec<Orphan> = (entries.into_iter().flatten().flatten())
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
            .filter_map(Orphan::claim)
            .collect();
        orphans.arrange_by_key(|orphan| Reverse(orphan.saved_at));
        orphans
    }
}

impl Orphan {
    fn claim(data: PathBuf) -> Option<Self> {
        let lock = File::create(data.with_extension("lock")).ok()?;
        make_private(&data, 0o600);
        make_private(&data.with_extension("lock"), 0o600);
        // Where files cannot be locked, offering work twice is better than never offering it.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return None;
        }
        let Record { version, snapshot } = serde_json::from_slice(&fs::read(&data).ok()?).ok()?;
        let saved_at = fs::metadata(&data).and_then(|metadata| metadata.modified()).ok()?;
        (version == VERSION).then_some(Self { snapshot, saved_at, slot: Slot { data, lock } })
    }

    /// Deletes the work. Dropping an orphan instead leaves it for the next start.
    pub fn discard(self) {
        self.slot.remove();
    }
}

impl Slot {
    fn create(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        make_private(folder, 0o700);
        let unique = tempfile::Builder::new().prefix("studio-").suffix(".lock").tempfile_in(folder);
        let (lock, path) = unique?.keep()?;
        // Nobody contends for a lock that has no data yet, so this fails only where locks do not
        // work at all, and the work is worth keeping there too.
        lock.try_lock().ok();
        Ok(Self { data: path.with_extension("json"), lock })
    }

    /// Replaces the work all at once. A temporary file is its owner's alone from the start.
    fn write(&self, folder: &Path, bytes: &[u8]) -> Result<()> {
        let mut new = NamedTempFile::new_in(folder)?;
        new.write_all(bytes)?;
        new.as_file().sync_all()?;
        new.persist(&self.data)?;
        Ok(())
    }

    /// A file that cannot be removed is only offered again, so failure needs no report.
    fn remove(self) {
        fs::remove_file(&self.data).ok();
        fs::remove_file(self.data.with_extension("lock")).ok();
    }
}

impl Drop for Slot {
    /// Closing the file is not enough while a process that is being started still shares it.
    fn drop(&mut self) {
        self.lock.unlock().ok();
    }
}

/// Shuts other users out. Where files have no modes, the work is still worth keeping.
#[cfg_attr(not(unix), expect(unused_variables))]
fn make_private(path: &Path, mode: u32) {
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode)).ok();
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;

    fn studio(folder: &TempDir) -> Recovery {
        Recovery::new(Some(folder.path().join("recovery")))
    }

    fn work(title: &str) -> Snapshot {
        Snapshot { title: title.into(), puzzle: "a: \u{1b}\n".into(), ..Snapshot::default() }
    }

    fn titles(orphans: &[Orphan]) -> Vec<&str> {
        let mut titles: Vec<_> = orphans.iter().map(|o| o.snapshot.title.as_str()).collect();
        titles.sort_unstable();
        titles
    }

    #[test]
    fn the_latest_work_is_offered_until_it_is_discarded() {
        let folder = tempdir().unwrap();
        let mut first = studio(&folder);
        first.keep(&work("early")).unwrap();
        first.keep(&work("late")).unwrap();
        drop(first);
        assert_eq!(titles(&studio(&folder).orphans()), ["late"]);
        let orphan = studio(&folder).orphans().remove(0);
        assert_eq!(orphan.snapshot, work("late"));
        orphan.discard();
        assert_eq!(fs::read_dir(folder.path().join("recovery")).unwrap().count(), 0);
    }

    #[test]
    fn studios_neither_overwrite_nor_steal_each_others_work() {
        let folder = tempdir().unwrap();
        let (mut one, mut two) = (studio(&folder), studio(&folder));
        one.keep(&work("one")).unwrap();
        two.keep(&work("two")).unwrap();
        assert!(one.orphans().is_empty() && studio(&folder).orphans().is_empty());
        drop((one, two));
        let held = studio(&folder).orphans();
        assert_eq!(titles(&held), ["one", "two"]);
        assert!(studio(&folder).orphans().is_empty());
    }

    #[test]
    fn discarded_work_is_gone_and_can_be_kept_again() {
        let folder = tempdir().unwrap();
        let (mut saved, mut edited) = (studio(&folder), studio(&folder));
        for (studio, title) in [(&mut saved, "saved"), (&mut edited, "edited")] {
            studio.keep(&work(title)).unwrap();
            studio.discard();
        }
        edited.keep(&work("edited")).unwrap();
        drop((saved, edited));
        assert_eq!(titles(&studio(&folder).orphans()), ["edited"]);
    }

    #[test]
    fn only_this_version_is_read_and_other_files_are_left_alone() {
        let folder = tempdir().unwrap();
        let record = |version| {
            format!(r#"{{"version":{version},"title":"v{version}","puzzle":"","moves":""}}"#)
        };
        let files = [("a.json", record(1)), ("b.json", record(2)), ("c.json", "{".into())];
        for (name, text) in &files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(titles(&Recovery::new(Some(folder.path().into())).orphans()), ["v1"]);
        assert!(files.iter().all(|(name, _)| folder.path().join(name).exists()));
    }

    #[cfg(unix)]
    #[test]
    fn work_is_for_its_owner_alone_however_it_was_left() {
        use std::os::unix::fs::PermissionsExt;

        let home = tempdir().unwrap();
        studio(&home).keep(&work("secret")).unwrap();
        let folder = home.path().join("recovery");
        let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        let paths: Vec<_> = files.chain([folder]).collect();
        let mode = |path: &PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!(paths.iter().map(mode).collect::<Vec<_>>(), [0o600, 0o600, 0o700]);
        for path in &paths {
            fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
        }
        assert_eq!(titles(&studio(&home).orphans()), ["secret"]);
        assert_eq!(paths.iter().map(mode).collect::<Vec<_>>(), [0o600, 0o600, 0o700]);
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_reported() {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("recovery"), "").unwrap();
        let error = studio(&folder).keep(&work("x")).unwrap_err().to_string();
        assert!(error.starts_with("cannot keep unsaved work in"), "{error}");
    }
}
