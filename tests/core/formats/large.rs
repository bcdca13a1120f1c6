//! Files long enough for the fast readers and for two threads.

use eggfall::level::{Basket, Field, MAX_TICK, Sight, Start};
use proptest::prelude::*;

use super::{assert_refused, deltas_field, read};
use crate::support::{level, seeded};

/// Several chunks' worth.
const MANY: usize = 120_000;

fn many_eggs() -> Vec<(u32, u64)> {
    (0..MANY as u64).map(|egg| ((egg * 31 % 97) as u32, egg * egg % 100_003)).collect()
}

fn many_lines() -> Vec<String> {
    many_eggs().iter().map(|(column, tick)| format!("{} {tick}", column + 1)).collect()
}

fn field(width: u32) -> Field {
    Field::new(width, Basket::Double, Start::At(0), Sight::Full).unwrap()
}

#[test]
fn odd_lines_among_many_lose_no_egg() {
    let mut lines = many_lines();
    for (index, padding) in [(9, 1), (20_000, 100), (60_000, 300_000)] {
        lines[index] += &" ".repeat(padding);
    }
    lines[30_000] += "\n# 1 1\n\r";
    assert!(read(format!("97 {MANY}\n{}", lines.join("\n"))) == level(field(97), &many_eggs()));
}

#[test]
fn the_first_fault_is_found_on_its_line_whichever_thread_meets_it() {
    let valid = many_lines();
    for (index, end) in
        [(0, "\n"), (14_000, "\n"), (16_000, "\r\n\r\n"), (50_000, "\r"), (MANY - 1, "\n")]
    {
        let mut lines = valid.clone();
        lines[(index + 15_000).min(MANY - 1)] = "oops 1".into();
        lines[index] = "98 1".into();
        let line = 2 + index * end.len().div_ceil(2);
        assert_refused(format!("97 {MANY}\n{}", lines.join(end)), line as u64, "found `98`");
    }
}

#[test]
fn a_false_count_is_found_on_its_line() {
    let lines = many_lines().join("\n");
    assert_refused(format!("97 70000\n{lines}"), 70_002, "expected the end of the file");
    assert_refused(format!("97 900000\n{lines}\n"), MANY as u64 + 2, "after 120000 eggs");
}

#[test]
fn a_number_just_out_of_range_is_refused_on_any_line_among_like_ones() {
    let too_high = ["4294967296", "4299999999", "4300000000", "8589934593", "10000000000000001"];
    let mut bad_lines: Vec<_> = too_high.iter().map(|height| format!("1 {height}")).collect();
    bad_lines.extend(["0 1", "98 1", "4294967297 1"].map(String::from));
    for good_line in ["97 1", "97 4294967295"] {
        for bad_line in &bad_lines {
            for index in 40..48 {
                let mut lines = vec![good_line; 100];
                lines[index] = bad_line;
                assert_refused(format!("97 100\n{}", lines.join("\n")), index as u64 + 2, "found");
            }
        }
    }
}

/// Numbers of every length.
fn any_number() -> impl Strategy<Value = u32> {
    (any::<u32>(), 0..32u32).prop_map(|(number, shift)| number >> shift)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_layout_of_like_lines_gives_its_eggs_and_its_faults(
        eggs in prop::collection::vec((any_number(), any_number()), 1..400),
        shift in prop::sample::select(&[0, 9, 20][..]),
        middle in prop::sample::select(&[" ", "\t", ",", ";", " ; ", "      "][..]),
        end in prop::sample::select(&["\n", "\r\n", " \n\n", "\n  ", "\t\r\n"][..]),
        fault in prop::sample::select(
            &[":1", "1:", "/1", "1é", "4294967296", "10000000000000001", "1 1", "", ";;1"][..]
        ),
        place: prop::sample::Index,
    ) {
        let eggs: Vec<_> =
            eggs.iter().map(|&(column, tick)| ((column >> shift) % u32::MAX, u64::from(tick >> shift))).collect();
        let mut lines: Vec<_> = eggs.iter().map(|(column, tick)| format!("{}{middle}{tick}{end}", column + 1)).collect();
        let header = format!("{}{middle}{}\n1{middle}1\n", u32::MAX, eggs.len() + 1);
        let expected = level(field(u32::MAX), &[&eggs[..], &[(0, 1)]].concat());
        prop_assert_eq!(read(header.clone() + &lines.concat()), expected);

        let index = place.index(lines.len());
        lines[index] = format!("1{middle}{fault}{end}");
        assert_refused(header + &lines.concat(), (3 + index * end.matches('\n').count()) as u64, "found");
    }
}

#[test]
fn a_line_of_deltas_may_be_longer_than_any_buffer() {
    let eggs: Vec<_> = many_eggs().iter().map(|&(column, _)| (column, 2)).collect();
    let line: Vec<_> = eggs.iter().map(|(column, _)| column.to_string()).collect();
    let text = format!("97 2\n1\n{}", line.join(" "));
    assert!(read(&text) == level(deltas_field(97, 2), &eggs));
    assert_refused(text + " 97 1", 3, "found `97`");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_layout_of_deltas_gives_its_eggs_and_its_faults(
        rows in prop::collection::vec(prop::collection::vec(any_number(), 0..4), 1..500),
        width in prop::sample::select(&[7, 2_000, 10_000_000, 10_000_001, u32::MAX][..]),
        gap in prop::sample::select(&[" ", "\t ", ",", "; ", " ; "][..]),
        end in prop::sample::select(&["\n", "\r\n", "\r", " \n\n", "\n  "][..]),
        fault in prop::sample::select(
            &["~ -", "- ~", "--", "-~", "~-", "~,,~", "~; ;~", "~:", "~.5", "WIDTH", "10000000000000001"][..]
        ),
        place: prop::sample::Index,
    ) {
        let line = |row: &Vec<u32>| {
            let columns: Vec<_> = row.iter().map(|column| (column % width).to_string()).collect();
            format!("{}{end}", if row.is_empty() { "-".into() } else { columns.join(gap) })
        };
        let mut lines: Vec<_> = rows.iter().map(line).collect();
        let eggs: Vec<_> = (rows.iter().zip(2..))
            .flat_map(|(row, tick)| row.iter().map(move |column| (column % width, tick)))
            .collect();
        let text = |count: usize, lines: &[String]| format!("{width}{gap}2\n{count}\n{}", lines.concat());
        let expected = level(deltas_field(width, 2), &eggs).ending_at(rows.len() as u64 + 1).unwrap();
        prop_assert_eq!(read(text(rows.len(), &lines)), expected);

        let index = place.index(lines.len());
        let number = (3 + index * end.matches('\n').count().max(1)) as u64;
        if index > 0 {
            assert_refused(text(index, &lines), number, "expected the end of the file");
        }
        lines[index] = fault.replace('~', "1").replace("WIDTH", &width.to_string()) + end;
        assert_refused(text(rows.len(), &lines), number, "found");
    }

    #[test]
    fn a_ron_list_gives_its_eggs_wherever_its_plain_pairs_end(
        eggs in prop::collection::vec((0..u32::MAX, 0..=MAX_TICK), 1..40),
        odd in prop::sample::select(
            &["(C, T),", "(C,T,),", "/* (1, 1), */ (C, T),", "(C, 000T),", "\u{a0}(C, T),", "(+C, T),"][..]
        ),
        place: prop::sample::Index,
    ) {
        let index = place.index(eggs.len());
        let pair = |(at, (column, tick)): (usize, &(u32, u64))| {
            let form = if at == index { odd } else { "( C ,T ) ," };
            form.replace('C', &(column + 1).to_string()).replace('T', &tick.to_string())
        };
        let list = eggs.iter().enumerate().map(pair).collect::<Vec<_>>().join("\n");
        let text = format!("(version: 1, eggs: List([{list}]), width: {})", u32::MAX);
        prop_assert_eq!(read(&text), level(field(u32::MAX), &eggs));
        assert_refused(text.replace("])", "(0, 1),])"), eggs.len() as u64, "found column 0");
        assert_refused(text.replace("List", "Rows"), 1, "write `List` in place of `Rows`");
    }
}
