//! The save as an item in the browser's localStorage.

use std::io;

use wasm_bindgen::JsValue;

const NAME: &str = "katabasis.save";

pub struct Storage;

fn refused(_: JsValue) -> io::Error {
    io::Error::other("this browser's storage is blocked or full")
}

fn items() -> io::Result<web_sys::Storage> {
    let items = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    items.ok_or_else(|| refused(JsValue::NULL))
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

    pub(super) fn read(&self) -> io::Result<Option<String>> {
        items()?.get_item(NAME).map_err(refused)
    }

    pub(super) fn write(&self, text: &str) -> io::Result<()> {
        items()?.set_item(NAME, text).map_err(refused)
    }

    /// Moves the save out of the way, and says where to.
    pub(super) fn keep_aside(&self, tag: &str) -> io::Result<String> {
        let aside = format!("{NAME}.{tag}");
        items()?.set_item(&aside, &self.read()?.unwrap_or_default()).map_err(refused)?;
        items()?.remove_item(NAME).map_err(refused)?;
        Ok(format!("{aside} in localStorage"))
    }
}
