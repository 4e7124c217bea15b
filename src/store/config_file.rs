use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::file::{read_text, shown, write_atomically};
use crate::config::{self, Change, Config, Palette, PaletteName, Setting, Source};

const NAME: &str = "config.toml";

/// The `config.toml` in use, or the place for one.
#[derive(Debug)]
pub struct ConfigFile {
    path: Option<PathBuf>,
    exists: bool,
    passed_over: Option<Vec<String>>,
}

impl ConfigFile {
    /// Reads the file `named` by a flag, or else the first in the folders `here` and `own`.
    pub fn load(
        named: Option<&Path>,
        here: &Path,
        own: Option<&Path>,
        defaults: &Config,
    ) -> Result<(Self, Config)> {
        let mut file = Self { path: named.map(Path::to_owned), exists: true, passed_over: None };
        if file.path.is_none() {
            let local = here.join(NAME);
            if local.exists() {
                file.passed_over = config::foreign_keys(&read(&local)?);
                file.path = file.passed_over.is_none().then_some(local);
            }
        }
        if file.path.is_none() {
            file.path = own.map(|folder| folder.join(NAME));
            file.exists = file.path.as_deref().is_some_and(Path::exists);
        }
        let config = match file.in_use() {
            Some(path) => config::parse(&read(path)?, defaults).with_context(|| shown(path))?,
            None => defaults.clone(),
        };
        Ok((file, config))
    }

    pub fn source(&self) -> Source {
        Source { file: self.in_use().map(shown), passed_over: self.passed_over.clone() }
    }

    /// Every palette on offer: the built-in ones, and the file that `config` names.
    pub fn palettes(&self, config: &Config) -> Result<Vec<(PaletteName, Palette)>> {
        let mut palettes = Palette::selectable(config.terminal_colours);
        if let (PaletteName::File(name), Some(own)) = (&config.palette, self.in_use()) {
            let path = own.parent().unwrap_or(own).join(name);
            let text = read(&path)
                .with_context(|| format!("{}: {}", shown(own), Setting::PALETTE.requirement()))?;
            let palette = Palette::color().patched(&text).with_context(|| shown(&path))?;
            palettes.push((config.palette.clone(), palette));
        }
        Ok(palettes)
    }

    /// Writes the `changes` into the file as it is now, or into a new one made from the template.
    pub fn save(&mut self, changes: &[Change]) -> Result<()> {
        let path = self.path.as_deref().context("there is no home folder")?;
        let text = match read_text(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(config::TEMPLATE.to_owned()),
            text => text,
        };
        let edit =
            || -> Result<()> { Ok(write_atomically(path, &config::edit(&text?, changes)?)?) };
        edit().with_context(|| shown(path))?;
        self.exists = true;
        Ok(())
    }

    fn in_use(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.exists)
    }
}

fn read(path: &Path) -> Result<String> {
    read_text(path).with_context(|| format!("can't read {}", shown(path)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::config::Colour;

    struct Folders(TempDir);

    impl Folders {
        fn with(files: &[(&str, &str)]) -> Self {
            let folders = Self(TempDir::new().unwrap());
            for (name, text) in files {
                write_atomically(&folders.path(name), text).unwrap();
            }
            folders
        }

        fn path(&self, name: &str) -> PathBuf {
            self.0.path().join(name)
        }

        fn text(&self, name: &str) -> String {
            fs::read_to_string(self.path(name)).unwrap()
        }

        fn load(&self, named: Option<&str>) -> Result<(ConfigFile, Config)> {
            let named = named.map(|name| self.path(name));
            ConfigFile::load(
                named.as_deref(),
                &self.path("here"),
                Some(&self.path("own")),
                &Config::default(),
            )
        }

        fn save_length_five(&self, file: &mut ConfigFile) -> Result<()> {
            file.save(&[Change::Length(5)])?;
            assert!(self.path("own/config.toml").exists());
            Ok(())
        }
    }

    #[test]
    fn the_flag_beats_the_working_folder_which_beats_the_users_own() {
        let files = [
            ("own/config.toml", "symbols = 6"),
            ("here/config.toml", "symbols = 7"),
            ("named", "symbols = 8"),
        ];
        let symbols =
            |count, named| Folders::with(&files[..count]).load(named).unwrap().1.rules.symbols();
        assert_eq!(
            [symbols(0, None), symbols(1, None), symbols(3, None), symbols(3, Some("named"))],
            [10, 6, 7, 8]
        );
    }

    #[test]
    fn another_programs_file_is_passed_over_and_the_users_own_is_made_from_the_template() {
        let folders = Folders::with(&[("here/config.toml", "title = 'blog'")]);
        let (mut file, _) = folders.load(None).unwrap();
        assert_eq!(
            file.source(),
            Source { file: None, passed_over: Some(vec!["title".to_owned()]) }
        );
        folders.save_length_five(&mut file).unwrap();
        assert_eq!(folders.text("here/config.toml"), "title = 'blog'");
        assert_eq!(
            folders.text("own/config.toml"),
            config::TEMPLATE.replace("length = 4", "length = 5")
        );
        assert!(file.source().file.unwrap().ends_with("config.toml"));
    }

    #[test]
    fn a_file_that_turned_invalid_is_not_overwritten() {
        let folders = Folders::with(&[("own/config.toml", "length = 3")]);
        let (mut file, _) = folders.load(None).unwrap();
        fs::write(folders.path("own/config.toml"), "length = ").unwrap();
        assert!(
            format!("{:#}", folders.save_length_five(&mut file).unwrap_err()).contains("line 1")
        );
        assert_eq!(folders.text("own/config.toml"), "length = ");
    }

    #[cfg(unix)]
    #[test]
    fn saving_writes_through_a_link() {
        let folders = Folders::with(&[("dotfiles/game", "length = 3"), ("own/other", "")]);
        std::os::unix::fs::symlink(folders.path("dotfiles/game"), folders.path("own/config.toml"))
            .unwrap();
        folders.save_length_five(&mut folders.load(None).unwrap().0).unwrap();
        assert_eq!(folders.text("dotfiles/game"), "length = 5");
    }

    #[test]
    fn an_unreadable_file_is_refused_with_the_cause() {
        let folders = Folders::with(&[("huge", &"#".repeat((1 << 20) + 1)), ("folder/file", "")]);
        fs::write(folders.path("wide"), b"\xff\xfea\0s\0").unwrap();
        for (name, cause) in [
            ("huge", "1 MiB"),
            ("wide", "UTF-16"),
            ("folder", "directory"),
            ("none", "No such file"),
        ] {
            let message = format!("{:#}", folders.load(Some(name)).unwrap_err());
            assert!(message.contains(name) && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_palette_file_is_found_beside_the_config() {
        let folders = Folders::with(&[
            ("own/config.toml", "palette = 'sea.toml'"),
            ("own/sea.toml", "exact = 6"),
        ]);
        let (file, config) = folders.load(None).unwrap();
        let (name, palette) = file.palettes(&config).unwrap().pop().unwrap();
        assert_eq!((name, palette.exact), (config.palette, Colour::Indexed(6)));
    }
}
