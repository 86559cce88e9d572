//! What is stored, as items in the browser's localStorage.

use std::io;

use wasm_bindgen::JsValue;

pub struct Storage;

fn refused(_: JsValue) -> io::Error {
    io::Error::new(io::ErrorKind::QuotaExceeded, "this browser's storage is blocked or full")
}

fn items() -> io::Result<web_sys::Storage> {
    let items = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    items.ok_or_else(|| refused(JsValue::NULL))
}

fn key(name: &str) -> String {
    format!("katabasis.{name}")
}

impl Storage {
    pub fn platform() -> io::Result<Self> {
        items().map(|_| Self)
    }

    /// A page cannot wait for a lock. Should two tabs write in the same instant, the loser still
    /// holds its bests, and merges them back when it next saves.
    pub(super) fn exclusively<T>(&self, work: impl FnOnce() -> T) -> io::Result<T> {
        Ok(work())
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<String>> {
        items()?.get_item(&key(name)).map_err(refused)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        items()?.set_item(&key(name), text).map_err(refused)
    }

    /// Says where the item now is.
    pub(super) fn rename(&self, from: &str, to: &str) -> io::Result<String> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        items()?.remove_item(&key(from)).map_err(refused)?;
        Ok(format!("{} in localStorage", key(to)))
    }
}
