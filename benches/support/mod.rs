//! What the benchmarks of whole programs share: running them, and files to run them on.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub const EGGFALL: &str = env!("CARGO_BIN_EXE_eggfall");
pub const BASELINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines");

/// Compiles one of the C++ programs into `folder`.
pub fn build_baseline(name: &str, folder: &Path) -> Result<PathBuf> {
    let (source, program) = (Path::new(BASELINES).join(name), folder.join(name));
    let flags = ["-O3", "-march=native", "-std=c++17", "-o"];
    output(Command::new("g++").args(flags).arg(&program).arg(source.with_extension("cpp")))?;
    Ok(program)
}

/// What a command that must succeed prints.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}

/// Eggs in random cells, which they may share.
#[derive(Clone, Copy)]
pub struct Scatter {
    pub width: u32,
    pub ticks: u32,
    pub eggs: u32,
}

impl Scatter {
    /// Columns and ticks, both from 1.
    fn cells(self) -> impl Iterator<Item = (u32, u32)> {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut roll = move |sides: u32| random.next_u32() % sides + 1;
        (0..self.eggs).map(move |_| (roll(self.width), roll(self.ticks)))
    }

    pub fn write_eggs(self, path: &Path) -> Result<()> {
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "{} {}", self.width, self.eggs)?;
        self.cells().try_for_each(|(column, tick)| writeln!(file, "{column} {tick}"))?;
        Ok(file.flush()?)
    }

    /// A line's columns are in no order.
    pub fn write_deltas(self, path: &Path, sight: u32) -> Result<()> {
        let mut lines = vec![Vec::new(); self.ticks as usize];
        for (column, tick) in self.cells() {
            lines[tick as usize - 1].push((column - 1).to_string());
        }
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "{} {sight}\n{}", self.width, self.ticks)?;
        for line in lines {
            writeln!(file, "{}", if line.is_empty() { "-".into() } else { line.join(" ") })?;
        }
        Ok(file.flush()?)
    }

    pub fn write_ron(self, path: &Path) -> Result<()> {
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "Level(version: 1, width: {}, eggs: List([", self.width)?;
        self.cells().try_for_each(|(column, tick)| writeln!(file, "({column}, {tick}),"))?;
        writeln!(file, "]))")?;
        Ok(file.flush()?)
    }
}
