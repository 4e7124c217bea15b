use std::fs::{self, DirBuilder, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::english::excerpt;

const MEBIBYTE: u64 = 1 << 20;
/// A path longer than this is surely a mistake, so messages show only its start.
const LONGEST_PATH: usize = 400;
/// Linux follows no more links than this.
const MOST_LINKS: usize = 40;
const TEMPORARY_PREFIX: &str = ".mastermind-writing-";
const LONGEST_WRITE: Duration = Duration::from_secs(60);
const LOCK_TRIES: usize = 40;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub fn read_text(path: &Path) -> io::Result<String> {
    read_limited(File::open(path)?)
}

/// A file that is too long or is not UTF-8 gives [`ErrorKind::InvalidData`].
pub fn read_limited(file: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    let invalid = |why| io::Error::new(ErrorKind::InvalidData, why);
    if file.take(MEBIBYTE + 1).read_to_end(&mut bytes)? as u64 > MEBIBYTE {
        return Err(invalid("it is over the limit of 1 MiB"));
    }
    String::from_utf8(bytes)
        .map_err(|_| invalid("it is in UTF-16 or another encoding: save it as UTF-8"))
}

/// Replaces the file atomically, and creates its folder if needed.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Dotfile managers use symlinks, so write to the link's target, even if that is missing.
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let path = std::iter::successors(Some(path.to_owned()), target)
        .take(MOST_LINKS)
        .last()
        .unwrap_or_default();
    let old = fs::metadata(&path).ok();
    if let Some(why) = old.as_ref().and_then(reason_to_spare) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, why));
    }
    create_folder_of(&path)?;
    let folder = folder_of(&path);
    remove_leftovers(folder);
    // Opened like any new file, so that the umask decides who may read it.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
    if let Some(old) = old {
        keep_the_group(file.as_file(), &old);
        if_supported(file.as_file().set_permissions(old.permissions()))?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    if_supported(file.as_file().sync_all())?;
    file.into_temp_path().persist(&path)?;
    sync_folder_of(&path)
}

fn reason_to_spare(file: &Metadata) -> Option<&'static str> {
    if !file.is_file() {
        Some("it is not a regular file")
    } else if file.permissions().readonly() {
        Some("it is read-only")
    } else {
        is_another_users(file).then_some("it belongs to another user")
    }
}

/// Removes the temporary files of writes that were killed. A recent one may still be in use.
fn remove_leftovers(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if file.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
            && age() > Some(LONGEST_WRITE)
        {
            let _ = fs::remove_file(file.path());
        }
    }
}

/// A new name survives a power cut only once its folder is on the disk too.
pub fn sync_folder_of(file: &Path) -> io::Result<()> {
    if cfg!(unix) { if_supported(File::open(folder_of(file))?.sync_all()) } else { Ok(()) }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Only a member of a group may give a file to it, so this may fail.
#[cfg(unix)]
fn keep_the_group(new: &File, old: &Metadata) {
    let _ = std::os::unix::fs::fchown(new, None, Some(std::os::unix::fs::MetadataExt::gid(old)));
}

#[cfg(not(unix))]
fn keep_the_group(_: &File, _: &Metadata) {}

/// New folders are for their owner only, as the XDG specification asks.
pub fn create_folder_of(file: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    file.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}

/// Treats an unsupported operation as a success. A network share may lack locks or syncs.
pub fn if_supported(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::Unsupported || is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Retries a lock that others should hold only for a moment. It soon gives up with an error, so
/// that the game never freezes.
pub fn lock_briefly(try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    for _ in 0..LOCK_TRIES {
        match try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            locked => return if_supported(locked.map_err(io::Error::from)),
        }
    }
    Err(io::Error::new(ErrorKind::WouldBlock, "another program has it locked"))
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    Errno::from_io_error(error)
        .is_some_and(|errno| [Errno::NOLCK, Errno::NOTSUP, Errno::INVAL].contains(&errno))
}

#[cfg(not(unix))]
fn is_unsupported(_: &io::Error) -> bool {
    false
}

/// Replacing such a file would take it from its owner.
#[cfg(unix)]
fn is_another_users(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(file) != rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
fn is_another_users(_: &Metadata) -> bool {
    false
}

/// A path as the player would write it, with `~` for the home folder.
pub fn shown(path: &Path) -> String {
    if path.as_os_str().len() > LONGEST_PATH {
        return excerpt(&path.display().to_string());
    }
    let home = etcetera::home_dir().ok().filter(|home| home.parent().is_some());
    match home.and_then(|home| path.strip_prefix(home).ok()) {
        Some(rest) => Path::new("~").join(rest).display().to_string(),
        None => path.display().to_string(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_write_goes_through_a_dangling_link_into_a_private_folder_and_spares_a_read_only_file() {
        let folder = tempfile::TempDir::new().unwrap();
        let link = folder.path().join("link");
        let target = folder.path().join("new/target");
        symlink("new/target", &link).unwrap();
        write_atomically(&link, "first").unwrap();
        assert_eq!(
            fs::metadata(target.parent().unwrap()).unwrap().permissions().mode() & 0o777,
            0o700
        );

        fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
        assert_eq!(write_atomically(&link, "second").unwrap_err().to_string(), "it is read-only");
        assert_eq!(
            (link.is_symlink(), fs::read_to_string(target).unwrap().as_str()),
            (true, "first")
        );
    }

    #[test]
    fn only_a_file_system_without_locks_or_syncs_is_carried_on_with() {
        let outcomes = [Errno::NOLCK, Errno::NOSYS, Errno::NOTSUP, Errno::INVAL, Errno::IO]
            .map(|errno| if_supported(Err(errno.into())).is_ok());
        assert_eq!(outcomes, [true, true, true, true, false]);
    }

    #[test]
    fn what_is_no_regular_file_is_not_replaced() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("socket");
        let _socket = std::os::unix::net::UnixListener::bind(&path).unwrap();
        let refusal = write_atomically(&path, "length = 5").unwrap_err();
        assert_eq!((&*refusal.to_string(), path.is_file()), ("it is not a regular file", false));
    }

    #[test]
    fn a_write_clears_away_what_a_killed_one_left_long_ago() {
        let folder = tempfile::TempDir::new().unwrap();
        let [old, recent] =
            ["old", "recent"].map(|name| folder.path().join(format!("{TEMPORARY_PREFIX}{name}")));
        File::create(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        File::create(&recent).unwrap();
        write_atomically(&folder.path().join("config.toml"), "").unwrap();
        assert_eq!((old.exists(), recent.exists()), (false, true));
    }

    #[test]
    fn another_users_file_is_not_replaced() {
        let folder = tempfile::TempDir::new().unwrap();
        let own = folder.path().join("file");
        fs::write(&own, "theirs").unwrap();
        // Only root can give a file away. For anybody else, root's files will do.
        let given_away = std::os::unix::fs::chown(&own, Some(12_345), None).is_ok();
        let path = if given_away { own.as_path() } else { Path::new("/etc/passwd") };
        assert!(is_another_users(&fs::metadata(path).unwrap()));
        if given_away {
            assert_eq!(
                write_atomically(path, "mine").unwrap_err().to_string(),
                "it belongs to another user"
            );
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_leaves_nothing_beside_it() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        write_atomically(&path, "new").unwrap();
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
