//! A folder held in memory, so that the steps of a build are plain functions.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, mem};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Contents by relative path, with `/` between folders, in order of path.
#[derive(Default)]
pub(crate) struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Reads everything but hidden files, which editors and file managers leave about.
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        files.read_under(folder, "").with_context(|| format!("reading {}", folder.display()))?;
        Ok(files)
    }

    #[cfg(test)]
    pub(crate) fn of(texts: &[(&str, &str)]) -> Self {
        Self(texts.iter().map(|&(path, text)| (path.to_owned(), text.into())).collect())
    }

    fn read_under(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            }
            if entry.path().is_dir() {
                self.read_under(&entry.path(), &format!("{prefix}{name}/"))?;
            } else {
                self.put(&format!("{prefix}{name}"), fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Makes these files the whole content of `folder`.
    pub(crate) fn replace_folder(&self, folder: &Path) -> Result<()> {
        fs::remove_dir_all(folder).with_context(|| format!("emptying {}", folder.display()))?;
        for (path, bytes) in self.iter() {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(file, bytes).with_context(|| format!("writing {path}"))?;
        }
        Ok(())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    pub(crate) fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    pub(crate) fn put(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), contents.into());
    }

    /// Adds a file under a name that changes whenever its contents do, and returns the name.
    pub(crate) fn put_hashed(&mut self, stem: &str, extension: &str, bytes: Vec<u8>) -> String {
        let path = format!("{stem}-{}.{extension}", short_hash(&bytes));
        self.put(&path, bytes);
        path
    }

    pub(crate) fn take(&mut self, path: &str) -> Result<Vec<u8>> {
        self.0.remove(path).with_context(|| format!("the build has no {path}"))
    }

    pub(crate) fn take_text(&mut self, path: &str) -> Result<String> {
        String::from_utf8(self.take(path)?).with_context(|| format!("{path} is not UTF-8"))
    }

    pub(crate) fn take_all(&mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        let (taken, left) = mem::take(&mut self.0).into_iter().partition(|(p, _)| is_wanted(p));
        self.0 = left;
        Self(taken)
    }

    /// Changes whenever any path or content does.
    pub(crate) fn fingerprint(&self) -> String {
        let listing: String =
            self.iter().map(|(path, bytes)| format!("{path} {}\n", short_hash(bytes))).collect();
        short_hash(listing.as_bytes())
    }
}

fn short_hash(bytes: &[u8]) -> String {
    format!("{:.16x}", Sha256::digest(bytes))
}

/// The digest in the form that both subresource integrity and a Content-Security-Policy take.
pub(crate) fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
