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

/// The row table in awk, for a basket that can reach `FURTHEST`.
#[cfg(target_os = "linux")]
const BY_TABLE: &str = "
    best[1] = 0
    for (t = 1; t <= top; t++) {
        for (p in best) for (q = p - 1; q <= p + 1; q++)
            if (q >= 1 && q <= FURTHEST && (!(q in row) || row[q] < best[p])) row[q] = best[p]
        for (q in row) {
            best[q] = row[q] + eggs[q, t] + eggs[q + 1, t]
            if (best[q] > score) score = best[q]
        }
        split(\"\", row)
    }";

/// Goes for the first egg that it can still reach.
#[cfg(target_os = "linux")]
const GREEDY: &str = "
    at = 1
    for (t = 1; t <= top; t++) {
        goal = 0
        for (u = t; u <= top && !goal; u++) for (p = 1; p < width && !goal; p++)
            if (eggs[p, u] + eggs[p + 1, u] && (p - at) ^ 2 <= (u - t + 1) ^ 2) goal = p
        if (goal) at += (goal > at) - (goal < at)
        score += eggs[at, t] + eggs[at + 1, t]
    }";

#[cfg(target_os = "linux")]
#[test]
fn the_recipe_finds_a_small_input_for_a_wrong_program_and_none_for_a_right_one() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/commands.md")).unwrap();
    let recipe = blocks(&page, "sh").into_iter().find(|block| block.contains("./mine")).unwrap();
    let scratch = crate::Scratch::with(&[]);
    let try_out = |method: &str, recipe: &str| {
        let reading = "NR == 1 { width = $1; next } { eggs[$1, $2]++; if ($2 > top) top = $2 }";
        scratch.write(
            "mine",
            format!("#!/bin/sh\nawk '{reading} END {{{method}\nprint score + 0 }}'"),
        );
        let (status, found, errors) = scratch.shell(&format!("chmod +x mine\n{recipe}"));
        assert_eq!((status, &*errors), (0, ""));
        found
    };
    let right = BY_TABLE.replace("FURTHEST", "width - 1");
    let off_by_one = BY_TABLE.replace("FURTHEST", "width - 2");
    let ignores_stacks = format!("for (cell in eggs) eggs[cell] = 1\n{right}");
    // This one is wrong with no eggs too, which is another bug than the one that was found.
    let also_wrong_with_none = format!("{off_by_one}\nif (NR == 1) score = 9");
    let recipe = recipe.replace("seq 500", "seq 30");
    for (method, most_eggs) in
        [(GREEDY, 3), (&off_by_one, 1), (&also_wrong_with_none, 1), (&ignores_stacks, 2)]
    {
        let found = try_out(method, &recipe);
        let level = formats::read(found.as_bytes(), None).unwrap().level;
        assert!((1..=most_eggs).contains(&level.eggs().len()), "{found}");
        assert_ne!(scratch.shell("./mine < wrong.in"), scratch.shell("eggfall solve wrong.in"));
    }
    assert_eq!(try_out(&right, &recipe), "");
}
