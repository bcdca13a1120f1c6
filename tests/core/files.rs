use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;

use eggfall::files;
use eggfall::formats::Format;
use tempfile::TempDir;

const LEVEL: &str = "3 1\n2 4\n";

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn names(paths: &[PathBuf]) -> Vec<&str> {
    paths.iter().map(|path| path.file_name().unwrap().to_str().unwrap()).collect()
}

#[test]
fn a_level_is_named_by_its_title_or_else_its_file_and_its_bytes_are_counted() {
    let folder = folder_of(&[("plain.in", LEVEL), ("titled.in", "Rain\n3 1\n1\n-\n")]);
    let progress = AtomicU64::new(0);
    let load = |name| files::load(&folder.path().join(name), None, &progress).unwrap();
    let [plain, titled] = ["plain.in", "titled.in"].map(load);
    assert_eq!((&*plain.name, plain.format), ("plain", Format::Eggs));
    assert_eq!((&*titled.name, titled.format), ("Rain", Format::Deltas));
    assert_eq!(progress.into_inner(), 8 + 13);
}

#[test]
fn an_error_gives_the_file_the_line_and_the_cause() {
    let folder = folder_of(&[("bad.in", "3 1\n9 4\n")]);
    let error = |path: &Path| files::load(path, None, &AtomicU64::new(0)).unwrap_err().to_string();
    let bad = error(&folder.path().join("bad.in"));
    assert!(bad.ends_with("bad.in: line 2: found `9`, expected a column from 1 to 3"), "{bad}");
    assert!(error(folder.path()).ends_with("found a folder, expected a file"));
    assert!(error(Path::new("no\u{1b}such.in")).starts_with(r"no\u{1b}such.in: "));
}

#[test]
fn a_folder_lists_its_levels_sound_or_broken_in_natural_order() {
    let folder = folder_of(&[
        ("level10.in", LEVEL),
        ("Level2.IN", "broken"),
        ("level1.ron", "broken"),
        ("sheet.csv", "Rain,\n3,1\n9,9\n"),
        ("empty.in", ""),
        ("empty.txt", ""),
        ("blank.txt", "\u{feff} \r\n"),
        ("test.003", LEVEL),
        ("level10.out", "1"),
        ("answer.txt", "1"),
        ("notes.txt", "Try level 2 again.\nThen 10.\n"),
        ("solver.cpp", "// Reads eggs\nint main() {}\n"),
        ("README", LEVEL),
        ("level10.in~", LEVEL),
        ("level10.bak", LEVEL),
        (".hidden.in", LEVEL),
        ("shot.png", "PNG\0\0"),
        ("more.in/deeper.in", LEVEL),
    ]);
    let listed = files::levels_in(folder.path()).unwrap();
    assert_eq!(
        names(&listed),
        ["empty.in", "level1.ron", "Level2.IN", "level10.in", "sheet.csv", "test.003"]
    );
}

#[test]
fn arguments_keep_their_order_and_folders_open_in_place() {
    let folder = folder_of(&[
        ("set/b.in", LEVEL),
        ("set/10/d.in", LEVEL),
        ("set/9/c.in", LEVEL),
        ("set/.git/e.in", LEVEL),
        ("none/a.out", "1"),
    ]);
    let paths = ["z.out", "set", "missing.in"].map(|name| folder.path().join(name));
    assert_eq!(
        names(&files::expand(&paths).unwrap()),
        ["z.out", "b.in", "c.in", "d.in", "missing.in"]
    );
    let error = files::expand(&[folder.path().join("none")]).unwrap_err();
    assert_eq!(error.error.cause(), "found no level in this folder");
}

#[test]
fn answers_that_are_named_with_their_inputs_are_left_out_on_disk_and_by_name() {
    let all = ["a.in", "a.out", "a.ans", "B.OUT", "B.IN", "input1.txt", "output1.txt", "c.out"];
    let folder = folder_of(&all.map(|name| (name, "1")));
    let levels = ["a.in", "B.IN", "input1.txt", "c.out"];
    assert_eq!(names(&files::expand(&all.map(|name| folder.path().join(name))).unwrap()), levels);
    assert_eq!(names(&files::without_answers(&all.map(PathBuf::from))), levels);
}

fn write_text(path: &Path, text: &str) -> io::Result<()> {
    files::write_atomically(path, |out| out.write_all(text.as_bytes()))
}

#[test]
fn nothing_lies_beside_a_file_while_it_is_written_or_after_a_failure() {
    let folder = folder_of(&[("a.ron", "old")]);
    let path = folder.path().join("a.ron");
    let count = || fs::read_dir(&folder).unwrap().count();
    let failed = files::write_atomically(&path, |out| {
        out.write_all(&[b'x'; 100_000])?;
        assert_eq!(count(), 1, "a kill at this moment would leave a file");
        Err(io::ErrorKind::StorageFull.into())
    });
    assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!((count(), &*fs::read_to_string(&path).unwrap()), (1, "old"));
}

#[test]
fn a_new_file_never_takes_the_place_of_another() {
    let folder = folder_of(&[]);
    let path = folder.path().join("a.ron");
    files::write_new(&path, |out| out.write_all(b"first")).unwrap();
    let refused = files::write_new(&path, |out| out.write_all(b"second"));
    assert_eq!(refused.unwrap_err().kind(), io::ErrorKind::AlreadyExists);
    assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(write_text(folder.path(), "").unwrap_err().to_string().contains("a folder"));
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_mode_and_the_links_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_of(&[("real/other", "")]);
    let [link, middle, real, circle] =
        ["link", "real/middle", "real/a.ron", "circle"].map(|name| folder.path().join(name));
    symlink("real/middle", &link).unwrap();
    symlink("a.ron", &middle).unwrap();
    write_text(&link, "where nothing was").unwrap();
    assert_eq!(fs::read_to_string(&real).unwrap(), "where nothing was");

    for mode in [0o600, 0o664] {
        fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
        write_text(&link, "again").unwrap();
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, mode);
    }
    assert_eq!(fs::read_to_string(&real).unwrap(), "again");
    assert!(link.is_symlink() && middle.is_symlink());

    symlink("circle", &circle).unwrap();
    assert!(write_text(&circle, "").unwrap_err().to_string().contains("in a circle"));
}
