//! Puzzle files on disk: opening them, and saving them so that nothing is lost.

use std::fmt;
use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{Puzzle, text};

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

/// A fingerprint of a file's text, for noticing that another program has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(u64);

impl Stamp {
    pub(super) fn of(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        Self(hasher.finish())
    }
}

/// A puzzle and the file that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    /// What the file held.
    pub puzzle: Puzzle,
    /// The file, as it was named.
    pub path: PathBuf,
    /// The file as it was then.
    pub stamp: Stamp,
}

/// A reason to ask before saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    /// The file is not as it was when it was opened or last saved.
    ChangedOnDisk,
    /// The file has comments, which a save does not keep.
    DropsComments,
    /// The name belongs to a file that was not opened.
    AnotherFile,
}

impl fmt::Display for Concern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ChangedOnDisk => "The file has changed on disk since it was opened.",
            Self::DropsComments => "The file has comments, and saving will drop them.",
            Self::AnotherFile => "A file of that name already exists.",
        })
    }
}

/// Reads a puzzle file.
pub fn open(path: &Path) -> Result<Opened> {
    let text = text::read(path)?;
    let puzzle = Puzzle::parse(&text, &path.to_string_lossy())?;
    Ok(Opened { puzzle, path: path.to_owned(), stamp: Stamp::of(&text) })
}

/// What saving to `path` would lose. `stamp` is from opening or last saving that same file.
pub fn save_concerns(path: &Path, stamp: Option<&Stamp>) -> Vec<Concern> {
    if !path.is_file() {
        return Vec::new();
    }
    let Some(&stamp) = stamp else { return vec![Concern::AnotherFile] };
    let Ok(text) = text::read(path) else { return vec![Concern::ChangedOnDisk] };
    let changed = (Stamp::of(&text) != stamp).then_some(Concern::ChangedOnDisk);
    changed.into_iter().chain(has_comments(&text).then_some(Concern::DropsComments)).collect()
}

/// A `#` that does not survive rewriting began a comment; one in a title or a move list survives.
fn has_comments(text: &str) -> bool {
    let hashes = |text: &str| text.matches('#').count();
    Puzzle::parse(text, "").is_ok_and(|puzzle| hashes(&puzzle.to_yaml()) < hashes(text))
}

/// Saves a puzzle, unless the file would not open again.
pub fn save(path: &Path, puzzle: &Puzzle) -> Result<Stamp> {
    let yaml = puzzle.to_yaml();
    Puzzle::parse(&yaml, &path.to_string_lossy())
        .context("not saved, as it would not open again")?;
    write_atomic(path, yaml.as_bytes())?;
    Ok(Stamp::of(&yaml))
}

/// Gives a file these contents, or fails and leaves it as it was. It keeps its mode, and a
/// symbolic link to it stays a link.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |file| file.write_all(bytes))
        .with_context(|| format!("cannot write {}", text::clean(&path.to_string_lossy())))
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        // A rename would get past a read-only file's protection, and would destroy a device or pipe.
        let mut file = File::options().write(true).open(path)?;
        if !old.is_file() {
            return fill(&mut file);
        }
    }
    let target = follow_links(path)?;
    let folder = target.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made like any new file, so that the umask decides its mode.
    let mut new = tempfile::Builder::new()
        .prefix(".pegstudio-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = &old {
        inherit(new.as_file(), old)?;
    }
    fill(new.as_file_mut())?;
    new.as_file().sync_all()?;
    new.persist(&target)?;
    // This only hastens the rename to disk, and not every system can do it.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn inherit(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; anyone else keeps the group if they can.
        fchown(new, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(new, None, Some(old.gid())))
            .ok();
    }
    new.set_permissions(old.permissions())
}

/// Where `path` leads, even if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use tempfile::TempDir;

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_write_follows_links_and_keeps_the_mode() {
        let folder = TempDir::new().unwrap();
        let [link, middle, file, plain] =
            ["link", "middle", "file", "plain"].map(|it| folder.path().join(it));
        symlink("middle", &link).unwrap();
        symlink(&file, &middle).unwrap();
        write_atomic(&link, b"through a dangling link").unwrap();
        fs::write(&plain, "").unwrap();
        assert_eq!(mode(&file), mode(&plain));
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomic(&link, b"new").unwrap();
        assert!(link.is_symlink() && middle.is_symlink());
        assert_eq!((fs::read(&file).unwrap(), mode(&file)), (b"new".to_vec(), 0o640));
    }

    #[test]
    fn a_full_disk_leaves_the_old_file_and_nothing_else() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let half_written =
            |file: &mut File| file.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into()));
        assert_eq!(replace(&path, half_written).unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_place_that_cannot_hold_a_file_is_named() {
        let folder = TempDir::new().unwrap();
        symlink("loop", folder.path().join("loop")).unwrap();
        for name in ["loop", "missing/file", "."] {
            let path = folder.path().join(name);
            let error = format!("{:#}", write_atomic(&path, b"").unwrap_err());
            assert!(error.starts_with(&format!("cannot write {}: ", path.display())), "{error}");
            assert!(!error.contains(".pegstudio-"), "{error}");
        }
    }
}
