//! The built site's files. Each but a page has a hash in its name; pages list those that `widgets::files` looks up.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::fault_in;

pub struct Built {
    folder: PathBuf,
    /// Of the site, with a slash at its end.
    address: Option<String>,
    listed: Vec<Listed>,
}

struct Listed {
    name: String,
    hashed: String,
}

impl Built {
    pub fn in_folder(folder: &Path, address: Option<String>) -> Self {
        let address = address.filter(|address| !address.is_empty());
        let address = address.map(|address| format!("{}/", address.trim_end_matches('/')));
        Self { folder: folder.into(), address, listed: Vec::new() }
    }

    /// For a file that Trunk has left without a hash.
    pub fn rename_by_hash(&mut self, name: &str) -> io::Result<()> {
        self.add_listed(name, &fs::read(self.folder.join(name))?)?;
        fs::remove_file(self.folder.join(name))
    }

    pub fn add_listed(&mut self, name: &str, contents: &[u8]) -> io::Result<()> {
        let hashed = self.add_hashed(name, contents)?;
        self.listed.push(Listed { name: name.into(), hashed });
        Ok(())
    }

    /// Returns the picture's name in the site.
    pub fn add_preview(&self, sources: &Path, name: &str) -> io::Result<String> {
        let path = sources.join(format!("static/learn/previews/{name}.png"));
        self.add_hashed(&format!("preview-{name}.png"), &fs::read(&path).map_err(|fault| fault_in(&path, fault))?)
    }

    pub fn add_page(&self, name: &str, html: &str) -> io::Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        fs::write(path, html)
    }

    /// Writes `name.ext` as `name-HASH.ext`, and returns that.
    fn add_hashed(&self, name: &str, contents: &[u8]) -> io::Result<String> {
        let mut hasher = DefaultHasher::new();
        contents.hash(&mut hasher);
        let hashed = name.replacen('.', &format!("-{:016x}.", hasher.finish()), 1);
        fs::write(self.folder.join(&hashed), contents)?;
        Ok(hashed)
    }

    /// The name of a file that Trunk has hashed.
    pub fn by_trunk(&self, stem: &str, ending: &str) -> io::Result<String> {
        for entry in fs::read_dir(&self.folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.starts_with(&format!("{stem}-")) && name.ends_with(ending) {
                return Ok(name);
            }
        }
        Err(io::Error::other(format!("Trunk has built no {stem}{ending}")))
    }

    /// Tells a page the hashed names of some files. `top` leads from the page to the top of the site.
    pub fn listing(&self, top: &str, names: &[impl AsRef<str>]) -> io::Result<String> {
        names.iter().map(|name| self.listing_as(top, name.as_ref(), name.as_ref())).collect()
    }

    /// The same for one file, which the page knows by another name.
    pub fn listing_as(&self, top: &str, known_as: &str, name: &str) -> io::Result<String> {
        let listed = self.listed.iter().find(|listed| listed.name == name);
        let hashed = &listed.ok_or_else(|| io::Error::other(format!("{name} has not been built")))?.hashed;
        Ok(format!(r#"<meta name="file:{known_as}" content="{top}{hashed}">"#))
    }

    /// For search engines and previews, which want the whole address. It is relative if the site's is not known.
    pub fn public_address(&self, top: &str, name: &str) -> String {
        format!("{}{name}", self.address.as_deref().unwrap_or(top))
    }
}
