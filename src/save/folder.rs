//! The save as a file in the platform's folder.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

const NAME: &str = "save.json";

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

    pub(super) fn read(&self) -> io::Result<Option<String>> {
        match fs::read(self.folder.join(NAME)) {
            Ok(bytes) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn write(&self, text: &str) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(self.folder.join(NAME))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    /// Moves the save out of the way, and says where to.
    pub(super) fn keep_aside(&self, tag: &str) -> io::Result<String> {
        let aside = self.folder.join(format!("save.{tag}.json"));
        fs::rename(self.folder.join(NAME), &aside)?;
        Ok(aside.display().to_string())
    }
}
