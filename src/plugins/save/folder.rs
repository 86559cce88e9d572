//! What is stored, as JSON files in the platform's folder.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

pub struct Storage {
    folder: PathBuf,
}

impl Storage {
    pub fn platform() -> io::Result<Self> {
        let folders = ProjectDirs::from("", "", "katabasis");
        let folders = folders.ok_or_else(|| io::Error::other("there is no home folder"))?;
        Ok(Self::at(folders.data_dir().into()))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Keeps other windows out while `work` reads and writes.
    pub(super) fn exclusively<T>(&self, work: impl FnOnce() -> T) -> io::Result<T> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join("save.lock"))?;
        lock.lock()?;
        Ok(work())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(self.path(name))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    /// Says where the file now is.
    pub(super) fn rename(&self, from: &str, to: &str) -> io::Result<String> {
        fs::rename(self.path(from), self.path(to))?;
        Ok(self.path(to).display().to_string())
    }
}
