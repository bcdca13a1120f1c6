//! Reading asset files, from the binary or from a folder.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Paths are relative to `assets`, and every error begins with its file.
pub struct Files {
    folder: Option<PathBuf>,
}

impl Files {
    pub(super) const BUILT_IN: Self = Self { folder: None };

    pub(super) fn in_folder(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()) }
    }

    /// Gives a file's text to `parse`.
    pub fn parse<T>(
        &self,
        path: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, String> {
        let parsed = self.text(path).and_then(|text| parse(&text));
        parsed.map_err(|cause| format!("assets/{path}: {cause}"))
    }

    /// Reads a RON file, in which `Some` may be left out.
    pub fn ron<T: DeserializeOwned>(&self, path: &str) -> Result<T, String> {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        self.parse(path, |text| options.from_str(text).map_err(|error| error.to_string()))
    }

    /// The names in `folder` that have this `ending`, without it. Built-in names are always among
    /// them, so that a file which the code relies on cannot go missing unnoticed.
    pub fn names(&self, folder: &str, ending: &str) -> BTreeSet<String> {
        let mut paths = Vec::new();
        if let Some(built_in) = BUILT_IN.get_dir(folder) {
            paths.extend(built_in.files().map(|file| file.path().to_owned()));
        }
        if let Some(root) = &self.folder {
            paths.extend(entries(&root.join(folder)));
        }
        paths
            .iter()
            .filter_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(ending)?.to_owned()))
            .collect()
    }

    fn text(&self, path: &str) -> Result<Cow<'static, str>, String> {
        match &self.folder {
            Some(folder) => fs::read_to_string(folder.join(path))
                .map(Cow::from)
                .map_err(|error| error.to_string()),
            None => {
                let text = BUILT_IN.get_file(path).and_then(|file| file.contents_utf8());
                text.map(Cow::from).ok_or_else(|| "no such text file".into())
            }
        }
    }
}

/// What a folder holds; nothing, if it is a file.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.filter_map(Result::ok).map(|entry| entry.path()).collect()
}
