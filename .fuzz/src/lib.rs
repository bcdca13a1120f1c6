//! What must hold whatever bytes a reader is given.

use eggfall::formats::{self, Contents, Format, Parsed, printable};
use eggfall::solver::{Oracle, StreamingSolver};

pub fn check(bytes: &[u8], format: Option<Format>) {
    let outcome = formats::read(bytes, format);
    match &outcome {
        Ok(parsed) => {
            check_round_trips(parsed);
            if let Ok(Contents::Eggs { shares, .. }) = formats::read_into(bytes, format) {
                assert_eq!(StreamingSolver::optimum(shares), Oracle::new(&parsed.level).optimum());
            }
        }
        Err(error) => {
            let message = error.to_string();
            assert!(error.line().is_some() && message.len() < 1_000, "{message}");
            assert_eq!(printable(&message), message);
        }
    }

    // An empty quoted cell on every line turns off the fast readers, and must change nothing.
    if let (Some(_), Ok(text)) = (format, str::from_utf8(bytes))
        && !text.contains(['\0', '"', '#'])
        && !text.contains("sep=")
        && text.len() < 3_000
    {
        let lines = text.split('\n').map(|line| line.strip_suffix('\r').unwrap_or(line));
        let careful = formats::read(lines.collect::<Vec<_>>().join(" \"\"\n").as_bytes(), format);
        let [quick, careful] =
            [outcome, careful].map(|it| it.ok().map(|parsed| parsed.level.eggs().to_vec()));
        assert_eq!(quick, careful);
    }
}

fn check_round_trips(parsed: &Parsed) {
    for format in [parsed.format, Format::Ron] {
        let mut text = Vec::new();
        if formats::write(&parsed.level, format, &mut text).is_ok() {
            let level = parsed.level.clone();
            assert_eq!(formats::read(&text[..], None), Ok(Parsed { level, format, route: None }));
        }
    }
}
