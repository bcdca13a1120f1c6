//! The manual is run: its `console` blocks must print what they show, and its levels must parse.

use std::fs;
use std::path::Path;

use eggfall::formats::{self, Format};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(String, String)> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.is_file()).chain([Path::new(ROOT).join("README.md")]);
    paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

/// The fenced blocks of one language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn every_level_shown_is_valid() {
    for (language, format) in
        [("eggs", Format::Eggs), ("deltas", Format::Deltas), ("ron", Format::Ron)]
    {
        let mut levels = 0;
        for (name, page) in pages() {
            for block in blocks(&page, language) {
                let parsed = formats::read(block.as_bytes(), None)
                    .unwrap_or_else(|error| panic!("{name}: {error}"));
                assert_eq!(parsed.format, format, "{name}");
                levels += 1;
            }
        }
        assert!(levels > 0, "the manual shows no {language} level");
    }
}

#[test]
fn every_link_leads_somewhere() {
    for (name, page) in pages() {
        let links = page.split("](").skip(1).chain(page.split("src=\"").skip(1));
        for target in links.filter_map(|rest| rest.split([')', '"', '#']).next()) {
            assert!(
                target.starts_with("https://") || Path::new(&name).with_file_name(target).exists(),
                "{name}: {target}"
            );
        }
    }
}

/// With no display, a command that opens a window gets as far as saying so.
#[cfg(target_os = "linux")]
#[test]
fn every_command_shown_prints_what_is_shown() {
    let scratch = crate::Scratch::with(&[]);
    std::os::unix::fs::symlink(Path::new(ROOT).join("levels"), scratch.0.path().join("levels"))
        .unwrap();
    let mut commands = 0;
    for (name, page) in pages() {
        for example in
            blocks(&page, "console").into_iter().flat_map(|block| block.split("$ ").skip(1))
        {
            let (command, shown) = example.split_once('\n').unwrap();
            let (status, output, errors) = scratch.shell(command);
            if !errors.contains("there is no display") {
                assert_eq!(output + &errors, shown, "{name}: {command}");
                assert_eq!(status == 0, errors.is_empty(), "{name}: {command}");
            }
            commands += 1;
        }
    }
    assert!(commands > 15, "{commands}");
}
