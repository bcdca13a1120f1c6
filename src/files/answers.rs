//! Finds the answers that a contest's test set keeps with an input.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// How the names of numbered inputs begin, and those of their answers.
const PREFIXES: [(&str, &str); 3] = [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];

/// `NAME.out` and `NAME.ans` for `NAME.in`, and `outputN` for `inputN`, as far as they exist.
pub fn answers_for(input: &Path) -> Vec<PathBuf> {
    answers_among(input, &Path::is_file)
}

/// `paths` without those that are answers to others, told by their names alone.
pub fn without_answers(paths: &[PathBuf]) -> Vec<PathBuf> {
    let all: HashSet<_> = paths.iter().map(PathBuf::as_path).collect();
    let answers: HashSet<_> =
        paths.iter().flat_map(|input| answers_among(input, &|path| all.contains(path))).collect();
    paths.iter().filter(|&path| !answers.contains(path)).cloned().collect()
}

fn answers_among(input: &Path, exists: &dyn Fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut answers = Vec::new();
    if input.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
        answers.extend(with_extensions(input, &ANSWER_EXTENSIONS, exists));
    }
    if let Some(beside) = numbered_output(input) {
        // Some sets keep `input/input1.txt` and `output/output1.txt`.
        let mut outputs = vec![beside.clone()];
        if let Some(folder) = input.parent().and_then(as_output)
            && let Some(name) = beside.file_name()
        {
            outputs.push(folder.join(name));
        }
        for output in outputs {
            if exists(&output) {
                answers.push(output);
            } else {
                answers.extend(with_extensions(&output, &["out", "ans", "txt"], exists));
            }
        }
    }
    answers
}

/// The files that differ from `path` by having one of `extensions`.
fn with_extensions(
    path: &Path,
    extensions: &[&str],
    exists: &dyn Fn(&Path) -> bool,
) -> Vec<PathBuf> {
    let existing = |extension: &&str| {
        // Only the first spelling that exists is taken, as many file systems ignore case.
        let cases = [extension.to_lowercase(), extension.to_uppercase()];
        cases.into_iter().map(|extension| path.with_extension(extension)).find(|path| exists(path))
    };
    extensions.iter().filter_map(existing).collect()
}

/// `output7.txt` for `input7.txt`. An `output.ron` is more likely a converted level than an answer.
fn numbered_output(input: &Path) -> Option<PathBuf> {
    let number = input.file_stem()?.to_str()?.get("input".len()..)?;
    let is_ron = input.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    as_output(input).filter(|_| !is_ron && !number.contains(char::is_alphabetic))
}

/// `path` with the `input` that its last part begins with turned into `output`.
fn as_output(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?;
    let renamed = |(old, new)| Some(format!("{new}{}", name.strip_prefix(old)?));
    Some(path.with_file_name(PREFIXES.into_iter().find_map(renamed)?))
}
