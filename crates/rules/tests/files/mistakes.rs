use std::time::{Duration, Instant};

use katabasis_rules::level::{FileError, MAX_FILE_BYTES};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use crate::samples::*;

/// The cause, the quoted line and the mark.
fn message(text: &str) -> [String; 3] {
    let message = read(text).unwrap_err().to_string();
    let lines: Vec<_> = message.split('\n').map(String::from).collect();
    lines.try_into().expect(&message)
}

/// Each row is clean text, what is typed for it with `^` at the fault, and part of the advice.
fn check(sample: &str, rows: &[(&str, &str, &str)]) {
    let wrong = |&(clean, typed, advice): &(&str, &str, &str)| {
        let marked = edit(sample, clean, typed);
        let (before, after) = marked.split_once('^').unwrap();
        let line = before.split('\n').count();
        let column = 1 + before.rsplit('\n').next().unwrap().chars().count();
        let [cause, quote, mark] = message(&format!("{before}{after}"));
        let right = cause.starts_with(&format!("line {line}, column {column}: "))
            && cause.contains(advice)
            && quote.chars().nth(mark.len() - 1).unwrap_or('\n') == after.chars().next().unwrap();
        (!right).then(|| format!("{typed}\n{cause}\n{quote}\n{mark}\n"))
    };
    let wrong: String = rows.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_mistake_in_any_level_is_marked_with_what_to_type() {
    for sample in [CAVE, COURSE] {
        check(
            sample,
            &[
                ("gap.\",", "gap.\"^", "type `,` here"),
                ("gap.\",", "gap.\"^;", "type `,` for this `;`"),
                ("gap.\",", "gap.\",^,", "remove it"),
                ("line:", "line ^=", "type `:` for this `=`"),
                ("line:", "line^", "type `:` after `line`"),
                ("line:", "^lien:", "did you mean `line`?"),
                ("line:", "^author:", "type one of name, line, "),
                ("line:", "^NAME:", "`name` is given twice"),
                ("line:", "^\"line\":", "its name, a colon and its value"),
                ("line:", "^% a note\nline:", "put `//` before a note"),
                ("line:", "^/* a note\nline:", "end it with `*/`"),
                ("name: \"", "name: \"x\", line: ^\"y,\n\"", "a straight `\"` at each end"),
                ("\"Mind the gap.\"", "^\"Mind the gap.", "a straight `\"` at each end"),
                ("\"Mind the gap.\"", "^\"Mind the gap.”", "a straight `\"` at each end"),
                ("\"Mind the gap.\"", "^“Mind the gap.\"", "a straight `\"` at each end"),
                ("\"Mind the gap.\"", "^“Mind “the” gap.”", "a straight `\"` at each end"),
                ("\"Mind the gap.\"", "^‘Mind the gap.’", "type `\"` at each end"),
                ("\"Mind the gap.\"", "^'Mind the gap.'", "type `\"` at each end"),
                ("\"Mind the gap.\"", "^Mind the gap", "text in double quotes"),
                ("\"Mind the gap.\"", "^", "text in double quotes"),
                ("\"Mind the gap.\"", "“é^\\q”", "type `\\\\`"),
                ("the gap", "^\"the\" gap", "type `\\\"`"),
                ("(\n", "^{\n", "start it with `(`"),
                ("(\n", "^My level\n(\n", "start it with `(`"),
                ("\n)\n", "\n)\n^hour: 3\n", "has ended the level"),
                ("gap.\",", "gap.\"^),", "ends the level too soon"),
            ],
        );
        let [cause, ..] = message("#![enable(implicit_some)\n(name: \"x\")");
        assert_eq!(cause, "line 1, column 1: this `#![` is never closed: end it with `]`");
        let [cause, ..] = message(&edit(sample, "\n)\n", "\n"));
        assert_eq!(cause, "line 1, column 1: this `(` is never closed: add its `)`");
    }
}

#[test]
fn a_mistake_in_a_cave_is_marked_with_what_to_type() {
    check(
        CAVE,
        &[
            ("(4, 3,", "(^4.5, 3,", "`4.5` is not a whole number: type 4 or 5"),
            ("20, 12)", "20, ^-.5)", "type -1 or 0"),
            ("seed: 7", "seed: ^7.000", "plain digits: `seed` needs a whole number"),
            ("seed: 7", "seed: 7^,000", "type `7.000` or `7000`"),
            ("par: 1", "par: ^-1", "`par` needs a whole number, 0 or more"),
            ("3.5", "3^,5", "type `3.5`"),
            ("3.5", "^3.5m", "`radius` needs a number"),
            ("3.5", "3.5 ^m", "`radius` needs a number"),
            ("(10, 2, 10, 6)", "(10, 2^,5, 10, 6)", "type `2.5`"),
            ("(10, 2, 10, 6)", "(10,2,5,10,^6)", "too many numbers: `centre` needs 4"),
            ("(4, 3, 4, 4)", "(4, 3, 4^)", "too few numbers: `start` needs 4 whole"),
            ("(4, 3, 4, 4)", "(4, 3^ 4, 4)", "type `,` here"),
            ("(4, 3, 4, 4)", "^4, 3, 4, 4", "like `start: (5, 2, 5, 5)`"),
            ("(4, 3, 4, 4)", "(4, 3, 4, 4^]", "is closed by `)`"),
            ("(4, 3, 4, 4)", "[4, 3, 4, 4^)", "is closed by `]`"),
            ("(4, 3, 4, 4)", "(4, 3, 4, 4^", "`(` at line 6, column 12 is not closed"),
            ("(4, 3, 4, 4)", "^{4, 3, 4, 4}", "type `(` and `)`"),
            ("11))),", "11))^,", "type `)` here"),
            ("11))),", "11)^,", "type `)` here"),
            ("11))),", "11)))^),", "closes nothing"),
            ("11))),", "11)))^", "type `,` here"),
            ("1)),\n    ],", "1))^,", "type `]` here"),
            ("1)),\n    ],", "1))^,\n    ,", "type `]` here"),
            (", radius: 3.5", "^", "`radius` is missing"),
            ("centre", "^center", "did you mean `centre`?"),
            ("Ball", "^Sphere", "type one of Box, Ball, Tube"),
            ("Crystal", "^cristal", "did you mean `Crystal`?"),
            (
                "Rock(Ball",
                "Rock ^Ball",
                "`Rock` needs one form, such as a Box, Ball, Tube, Stairs or Arch",
            ),
            ("Box(from: ", "Box(^", "`Box` needs two corners"),
            ("Frost", "^\"Frost\"", "like `palette: Ember`"),
            ("false", "^no", "true or false"),
            ("w: Impossible", "w: ^never", "a number of flips, or Impossible"),
            ("\"-y\"", "^-y", "like `NoFlipTo(\"-y\")`"),
            ("\"-y\"", "^\"down\"", "one of +x -x"),
            ("(8), 3", "(8)^", "each with its par"),
        ],
    );
}

#[test]
fn a_mistake_in_a_course_is_marked_with_what_to_type() {
    check(
        COURSE,
        &[
            ("17.5", "17^,5", "type `17.5`"),
            ("17.5", "17^:30", "like `hour: 17.5`"),
            ("4.5", "4^,5", "type `4.5`"),
            ("(-60, 0, 0)", "(-60, 0, 0, ^0)", "too many numbers: `start` needs 3"),
            ("(0, 18, 9)", "(0, 18^)", "too few numbers: `buoys` needs"),
            ("0), (0, 18", "0)^ (0, 18", "type `,` here"),
            ("[(-30, 4.5, 0), (0, 18, 9)]", "(^0, 18, 9)", "a list of places"),
            ("Skiff", "^Raft", "type one of Triad, Catamaran, Skiff"),
            ("start_speed", "^start speed", "type `start_speed`"),
            ("start_speed", "^start-speed", "type `start_speed`"),
            ("height: 3)", "height: 3^", "type `)` here"),
            (", height: 3", "^", "`height` is missing"),
        ],
    );
    let [cause, ..] = message(&format!("Cave{COURSE}"));
    assert!(cause.starts_with("line 4, column 5: there is no `boat`"), "{cause}");
}

#[test]
fn a_long_or_odd_line_is_shown_in_a_short_window_with_the_mark_in_its_place() {
    let long = "x".repeat(400_000);
    let [cause, quote, mark] = message(&format!("(name: \"{long}\", size = /* {long} */"));
    assert!(cause.starts_with("line 1, column 400017: "), "{cause}");
    assert_eq!(quote, format!("…{}\", size = /* {}…", &long[..28], &long[..31]));
    assert_eq!(mark, format!("{:37}^", ""));

    let [_, quote, mark] = message("(\tname: \"洞\u{1b}[2J\u{202e}\",\tsize = 1)");
    assert_eq!(quote, "( name: \"洞\u{fffd}[2J\u{fffd}\", size = 1)");
    assert_eq!(mark, format!("{:24}^", ""));
}

#[test]
fn a_megabyte_of_any_one_thing_is_refused_quickly_and_briefly() {
    for head in ["", "(size: ", "(par_without_w: ", "(shapes: [air("] {
        for piece in ["(", "]", "x", "9", "1,", "“", "\"", "r#", "#![", "/*", "\\", "a: ("] {
            let text = head.to_owned() + &piece.repeat((MAX_FILE_BYTES - 20) / piece.len());
            let start = Instant::now();
            assert!(message(&text).concat().len() < 700, "{head}{piece}");
            assert!(start.elapsed() < Duration::from_secs(3), "{head}{piece}");
        }
    }
}

#[test]
fn any_slip_is_read_or_explained_in_three_lines() {
    let slips: Vec<_> = "()[]{}\"“”„'\\/*#,:=.-−0r é\n\t\0".chars().map(String::from).collect();
    let mut rng = Pcg32::seed_from_u64(3);
    for sample in [CAVE, COURSE].repeat(5000) {
        let mut text = sample.to_owned();
        for _ in 0..rng.random_range(1..4) {
            let from = text.floor_char_boundary(rng.random_range(0..text.len()));
            let to = text.floor_char_boundary(from + rng.random_range(0..4));
            text.replace_range(from..to, slips.choose(&mut rng).unwrap());
        }
        if let Err(FileError::Syntax { .. }) = read(&text) {
            let lines = message(&text);
            assert!(!lines.concat().contains(char::is_control), "{lines:?}");
            assert_eq!(lines[2].trim_start(), "^");
        }
    }
}
