//! Writes a file whole, or not at all.

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::Path,
};

use tempfile::Builder;

/// If it fails, the file that was there is as it was.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_file() => {
            // A rename would replace even a read-only file.
            OpenOptions::new().write(true).open(path)?;
            // A link stays, and the file that it leads to is replaced.
            replace(&fs::canonicalize(path)?, bytes, Some(old.permissions()))
        }
        Err(_) if !path.is_symlink() => replace(path, bytes, None),
        // A device, a pipe or a link to nothing has no contents to lose.
        _ => fs::write(path, bytes),
    }
}

/// Writes a new file beside `path`, and renames it once it is whole.
fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Unlike `tempfile_in`, this gives it the permissions of any other new file.
    let mut new = Builder::new().prefix(".nqueens-").make_in(folder, |path| fs::File::create_new(path))?;
    let file = new.as_file_mut();
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(permissions);
    }
    file.write_all(bytes)?;
    // A full disk may only be reported now.
    file.sync_all()?;
    new.persist(path)?;
    Ok(())
}
